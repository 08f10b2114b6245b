hint = Après { $first } vient { $second }.
