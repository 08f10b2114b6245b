hint = El número { $code } representa la letra { $letter }.
