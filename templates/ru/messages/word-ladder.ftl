hint = После { $first } идёт { $second }.
