hint = Los números de los recuadros suman { $count }.
