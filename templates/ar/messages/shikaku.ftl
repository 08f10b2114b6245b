needs-room =
    { $count ->
        [0] علامة الاستفهام في { $cell } تحتاج إلى مستطيل
        [1] العدد 1 في { $cell } تكفيه خانته
       *[other]
            العدد { $count } في { $cell } يحتاج إلى { $count ->
                [one] خانة واحدة
                [two] خانتين
                [few] { $count } خانات
                [many] { $count } خانة
               *[other] { $count } خانة
            }
    }
must-reach = لا بد أن يصل مستطيل إلى { $cell }
no-overlap = المستطيلات لا تتداخل
draw = رسم { $places }
rectangle = المستطيل من { $first } إلى { $second }
only-one-fit = وضع واحد ممكن
only-one-reaches = واحد فقط يصل
blocking = سد الطريق
