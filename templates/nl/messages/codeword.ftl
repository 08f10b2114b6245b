hint = Getal { $code } staat voor de letter { $letter }.
