hint = O número { $code } representa a letra { $letter }.
