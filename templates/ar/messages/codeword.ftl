hint = العدد { $code } يرمز إلى الحرف { $letter }.
