code = Hoja { $code }
quotes = “ ” ‘ ’
