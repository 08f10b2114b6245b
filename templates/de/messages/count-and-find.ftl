hint = Die Zahlen in den Kästchen ergeben zusammen { $count }.
