reach = تحتاج خانة { $cell } إلى نقطة تصل إليها وإلى الخانة المقابلة لها
one-each = كل خانة تتبع مجرة واحدة فقط
joined = المجرة قطعة واحدة متصلة
give = ضم { $places }
deny = استبعاد ضم { $places }
claim =
    { $first } وتوأمها { $second } إلى النقطة { $count ->
        [1] التي في { $one }
       *[other] التي بين { $one } و{ $other }
    }
only-one-dot = نقطة واحدة فقط
long-reach = امتداد بعيد
cut-off = معزولة عن نقطتها
only-way-home = طريق العودة الوحيد
