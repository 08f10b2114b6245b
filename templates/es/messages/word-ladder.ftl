hint = Después de { $first } va { $second }.
