targets =
    جيد: { $good ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $good } كلمات
        [many] { $good } كلمة
       *[other] { $good } كلمة
    }. جيد جدا: { $better }. ممتاز: { $best }.
total =
    { $count ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
hint = توجد كلمة من تسعة أحرف تبدأ بـ { $letters }.
