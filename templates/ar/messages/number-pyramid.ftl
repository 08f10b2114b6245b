brick = اللبنة { $number } في الصف { $row }
add = لإيجاد { $brick }، اجمع اللبنتين تحتها: {"\u200e"}{ $left } + { $right } = { $answer }.
    .hint = ابدأ من { $brick }. اجمع اللبنتين تحتها.
subtract = لإيجاد { $brick }، اطرح جارتها من اللبنة التي فوقهما: {"\u200e"}{ $top } − { $beside } = { $answer }.
    .hint = ابدأ من { $brick }. اطرح جارتها من اللبنة التي فوقهما.
halve = العدد { $top } هو مجموع { $left } و{ $right } وضعف { $brick }. {"\u200e"}{ $top } − { $left } − { $right } = { $rest }، ونصفه { $answer }.
    .hint = ابدأ من { $brick }. إنها تدخل مرتين في اللبنة التي تعلوها بصفين.
