hint = Uma das palavras é { $word }.
example = VAMOS AO MAR
