walls = لا مصابيح على الجدران
in-sight = أي مصباحين بين { $first } و{ $second } سيضيء أحدهما الآخر
must-be-lit = يجب أن تضاء خانة { $cell }
number =
    { $count ->
        [0] لا مصابيح بجانب العدد 0 في { $cell }
       *[other]
            العدد { $count } في { $cell } بجانبه { $count ->
                [one] مصباح واحد
                [two] مصباحان
                [few] { $count } مصابيح
                [many] { $count } مصباحا
               *[other] { $count } مصباح
            } بالضبط
    }
corner = العدد { $count } في { $cell } لا يستغني عن الخانتين المجاورتين لإحدى زواياه معا
put = وضع مصباح في { $places }
rule-out = استبعاد { $places }
count-the-bulbs = عد المصابيح
only-one-light = ضوء واحد فقط
corner-of-a-number = زاوية العدد
crowding = التزاحم
