symbol =
    { $symbol ->
        [letter] حرف
        [shape] شكل
        [picture] رسم
       *[digit] رقم
    }
    .plural =
        { $symbol ->
            [letter] الحروف
            [shape] الأشكال
            [picture] الرسوم
           *[digit] الأرقام
        }
span = من { $first } إلى { $last }
circle = الدائرة
    .definite = الدائرة
square = المربع
    .definite = المربع
triangle = المثلث
    .definite = المثلث
star = النجمة
    .definite = النجمة
heart = القلب
    .definite = القلب
cross = علامة الزائد
    .definite = علامة الزائد
sun = الشمس
    .definite = الشمس
moon = القمر
    .definite = القمر
fish = السمكة
    .definite = السمكة
apple = التفاحة
    .definite = التفاحة
boat = القارب
    .definite = القارب
umbrella = المظلة
    .definite = المظلة
