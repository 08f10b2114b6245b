island =
    الجزيرة في { $cell } لها { $count ->
        [one] جسر واحد
        [two] جسران
        [few] { $count } جسور
        [many] { $count } جسرا
       *[other] { $count } جسر
    } بالضبط
falls-short = العدد { $count } في { $cell } لا تكفيه الجسور من جيرانه الآخرين
all-joined = لا يجوز أن تبقى مجموعة من الجزر بلا منفذ
pair-cut-off = لا يجوز عزل الجزيرتين في { $first } و{ $second } عن البقية
group-cut-off =
    لا يجوز أن تكمل الجزيرة في { $short } مجموعة من { $count ->
        [one] جزيرة واحدة
        [two] جزيرتين
        [few] { $count } جزر
        [many] { $count } جزيرة
       *[other] { $count } جزيرة
    } معزولة عن البقية
needs-a-first = لا جسر ثانيا دون جسر أول
never-cross = الجسور لا تتقاطع
draw-one = رسم جسر من { $first } إلى { $second }
draw-two = رسم جسرين من { $first } إلى { $second }
none = استبعاد أي جسر من { $first } إلى { $second }
no-second = استبعاد الجسر الثاني من { $first } إلى { $second }
first = الجسر من { $first } إلى { $second }
second = الجسر الثاني من { $first } إلى { $second }
count-the-bridges = عد الجسور
at-least-one = واحد على الأقل
lonely-pair = جزيرتان معزولتان
only-way-out = المنفذ الوحيد
closed-group = مجموعة مغلقة
