hint = Der Schatten des obersten Bildes ist Nummer { $place }, von oben gezählt.
