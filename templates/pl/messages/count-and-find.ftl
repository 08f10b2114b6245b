hint = Suma liczb w okienkach wynosi { $count }.
