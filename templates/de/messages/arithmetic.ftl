hint-row = Zeile { $number } hat nur eine Lücke, fang also dort an.
hint-column = Spalte { $number } hat nur eine Lücke, fang also dort an.
remainder = { $quotient } R { $remainder }
left-over = R { $remainder }
hint-division = Frage dich bei Aufgabe 1 zuerst, wie oft die { $divisor } in die { $part } passt.
gap-left =
    { $operation ->
        [add] Ziehe bei Aufgabe 1 die zweite Zahl vom Ergebnis ab.
        [subtract] Addiere bei Aufgabe 1 die zweite Zahl zum Ergebnis.
        [multiply] Teile bei Aufgabe 1 das Ergebnis durch die zweite Zahl.
       *[divide] Nimm bei Aufgabe 1 das Ergebnis mit der zweiten Zahl mal.
    }
gap-right =
    { $operation ->
        [add] Ziehe bei Aufgabe 1 die erste Zahl vom Ergebnis ab.
        [subtract] Ziehe bei Aufgabe 1 das Ergebnis von der ersten Zahl ab.
        [multiply] Teile bei Aufgabe 1 das Ergebnis durch die erste Zahl.
       *[divide] Teile bei Aufgabe 1 die erste Zahl durch das Ergebnis.
    }
times = ·
divided-by = :
long-division = line
