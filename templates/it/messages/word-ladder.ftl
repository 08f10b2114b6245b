hint = Dopo { $first } viene { $second }.
