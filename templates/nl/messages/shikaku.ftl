needs-room =
    { $count ->
        [0] het ? in { $cell } heeft een rechthoek nodig
        [1] de 1 in { $cell } heeft alleen zijn eigen vakje nodig
       *[other] de { $count } in { $cell } heeft plaats nodig voor { $count } vakjes
    }
must-reach = een van de rechthoeken moet { $cell } bereiken
no-overlap = rechthoeken overlappen nooit
draw = teken { $places }
rectangle = de rechthoek van { $first } tot en met { $second }
only-one-fit = past maar op één manier
only-one-reaches = maar één komt er
blocking = blokkeren
