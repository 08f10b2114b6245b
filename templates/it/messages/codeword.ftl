hint = Il numero { $code } corrisponde alla lettera { $letter }.
