face =
    { $face ->
        [1] الآحاد
        [2] الاثنينات
        [3] الثلاثات
        [4] الأربعات
        [5] الخمسات
       *[6] الستات
    }
full-house = البيت الكامل
four-of-a-kind = أربعة متماثلة
little-straight = التسلسل الصغير
big-straight = التسلسل الكبير
choice = الاختيار
yacht = اليخت
add-face = اجمع كل { $face }
add-all = اجمع الكل
add-four = اجمع الأربعة
