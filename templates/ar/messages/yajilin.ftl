count =
    { $count ->
        [0] لا يشير السهم في { $cell } إلى أي خانة مظللة
       *[other]
            يشير السهم في { $cell } إلى { $count ->
                [one] خانة مظللة واحدة
                [two] خانتين مظللتين
                [few] { $count } خانات مظللة
                [many] { $count } خانة مظللة
               *[other] { $count } خانة مظللة
            } بالضبط
    }
packed =
    خط السهم في { $cell } يجب أن يسع { $count ->
        [one] خانة مظللة واحدة
        [two] خانتين مظللتين
        [few] { $count } خانات مظللة
        [many] { $count } خانة مظللة
       *[other] { $count } خانة مظللة
    } دون تلامس
clue = خانة السهم في { $cell } ليست مظللة ولا على الحلقة
not-both = لا تكون خانة { $cell } مظللة وعلى الحلقة معا
one-or-other = خانة { $cell } إما مظللة وإما يدخلها خط ويخرج منها خط
dead-end = تظليل خانة بجانب { $cell } سيجعل الطريق هناك مسدودا
draw = رسم خط { $places }
cross = وضع علامة × { $places }
edge = بين { $first } و{ $second }
way = الطريق من { $first } إلى { $second }
count-along-the-arrow = العد على طول السهم
loop-or-shade = حلقة أو تظليل
no-dead-end = لا طريق مسدود
every-other-cell = خانة وخانة
one-step-ahead = خطوة إلى الأمام
