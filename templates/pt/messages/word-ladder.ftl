hint = Depois de { $first } vem { $second }.
