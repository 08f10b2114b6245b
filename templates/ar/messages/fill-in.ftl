length =
    .letters =
        { $count ->
            [one] حرف واحد
            [two] حرفان
            [few] { $count } أحرف
            [many] { $count } حرفا
           *[other] { $count } حرف
        }
    .digits =
        { $count ->
            [one] رقم واحد
            [two] رقمان
            [few] { $count } أرقام
            [many] { $count } رقما
           *[other] { $count } رقم
        }
hint =
    .across = مكان «{ $entry }» أفقي، وأوله في الصف { $row }، العمود { $column }.
    .down = مكان «{ $entry }» رأسي، وأوله في الصف { $row }، العمود { $column }.
example =
    .words = نمر جمل قمر ليمون
    .numbers = 258 147 8327 1725
