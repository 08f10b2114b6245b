topic = { $topic }.
ways =
    تمتد الكلمات { $grade ->
        [easy] أفقيا ورأسيا
        [medium] أفقيا ورأسيا وقطريا
       *[hard] في كل اتجاه، وبالعكس أيضا
    }.
hint =
    إحدى الكلمات، وهي من { $count ->
        [one] حرف واحد
        [two] حرفين
        [few] { $count } أحرف
        [many] { $count } حرفا
       *[other] { $count } حرف
    }، تبدأ في الصف { $row }.
secret =
    اقرأ صفا بعد صف: أول { $count ->
        [one] حرف واحد
        [two] حرفين
        [few] { $count } أحرف
        [many] { $count } حرفا
       *[other] { $count } حرف
    } من الحروف الباقية رسالة مخفية { $lengths }.
message = الرسالة
answer = الرسالة: { $message }
example-1 = نمر
example-2 = ضفدع
example-3 = ثعلب
example-4 = غزال
