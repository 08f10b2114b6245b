takes = هذا يكسب مربعا.
declines = أخذ مربع الآن يضيع الفوز.
safe = هذا لا يهدي الخصم شيئا.
gift = هذه هدية تعود بالربح.
score =
    رصيد A هو { $count } من أصل { $boxes ->
        [one] مربع واحد
        [two] مربعين
        [few] { $boxes } مربعات
        [many] { $boxes } مربعا
       *[other] { $boxes } مربع
    }.
score-after =
    بعد الخط { $line }، رصيد A هو { $count } من أصل { $boxes ->
        [one] مربع واحد
        [two] مربعين
        [few] { $boxes } مربعات
        [many] { $boxes } مربعا
       *[other] { $boxes } مربع
    }.
