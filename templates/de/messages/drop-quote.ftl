hint = Eines der Wörter ist { $word }.
example = ZEIT ZUM TEE
