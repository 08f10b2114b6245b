hint = Auf { $first } folgt { $second }.
