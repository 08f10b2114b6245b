brick = steen { $number } in rij { $row }
add = Tel voor { $brick } de twee stenen eronder op: { $left } + { $right } = { $answer }.
    .hint = Begin met { $brick }. Tel de twee stenen eronder op.
subtract = Trek voor { $brick } de steen ernaast af van de steen erboven: { $top } − { $beside } = { $answer }.
    .hint = Begin met { $brick }. Trek de steen ernaast af van de steen erboven.
halve = De { $top } bestaat uit { $left }, { $right } en twee keer { $brick }. { $top } − { $left } − { $right } = { $rest }, en de helft daarvan is { $answer }.
    .hint = Begin met { $brick }. Die telt dubbel in de steen twee rijen hoger.
