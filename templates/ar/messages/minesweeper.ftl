caption = عدد الألغام: { $count }.
no-mine = لا لغم في خانة فيها عدد
round =
    { $count ->
        [0] لا ألغام حول العدد 0 في { $cell }
       *[other]
            العدد { $count } في { $cell } حوله { $count ->
                [one] لغم واحد
                [two] لغمان
                [few] { $count } ألغام
                [many] { $count } لغما
               *[other] { $count } لغم
            } بالضبط
    }
    .if-yes = الخانات الباقية حول العدد { $count } في { $cell } على قدر ألغامه تماما
    .if-no =
        { $count ->
            [0] لا ألغام حول العدد 0 في { $cell }
           *[other] اكتملت ألغام العدد { $count } في { $cell }
        }
total = يجب أن يكون عدد الألغام كلها { $count }
    .if-yes = الخانات الباقية على قدر الألغام الناقصة تماما
    .if-no = كل الألغام مكشوفة
overlap = الفرق بين العددين في { $first } و{ $second } يأتي من الخانات غير المشتركة فقط
mark = وضع لغم في { $places }
cross = شطب { $places }
count-round = العد حول عدد
count-them-all = عد الألغام كلها
two-numbers = مقارنة عددين
