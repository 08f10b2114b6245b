hint = La somma dei numeri nelle caselle è { $count }.
