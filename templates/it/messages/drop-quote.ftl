hint = Una delle parole è { $word }.
example = ORA SI GIOCA
