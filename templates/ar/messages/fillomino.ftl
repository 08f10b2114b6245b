one-each = في كل خانة عدد واحد فقط
fits = تحتاج خانة { $cell } إلى عدد تجد منطقته مكانا هناك
only = حجم واحد فقط من المناطق يمكنه بلوغ { $cell } أو إيجاد مكان هناك
grows = لم يبق لمنطقة من العدد { $number } إلا طريق واحد تنمو فيه
grows-at = لم يبق لمنطقة العدد { $count } في { $short } إلا طريق واحد تنمو فيه
needs =
    منطقة العدد { $number } تحتاج إلى { $number ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $number } خانات
        [many] { $number } خانة
       *[other] { $number } خانة
    }
too-big =
    { $number ->
        [1] خانتان فيهما العدد 1 لا تشتركان في ضلع
       *[other]
            منطقة العدد { $number } لا تزيد على { $number ->
                [one] خانة واحدة
                [two] خانتين
                [few] { $number } خانات
                [many] { $number } خانة
               *[other] { $number } خانة
            }
    }
no-room = لا مكان لمنطقة بهذا الحجم
unequal = المناطق المتساوية في الحجم لا تشترك في ضلع
write = كتابة { $number } في { $places }
large =
    ضم { $places } إلى منطقة تزيد على { $number ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $number } خانات
        [many] { $number } خانة
       *[other] { $number } خانة
    }
one-way-to-grow = طريق واحد للنمو
room-to-grow = مكان للنمو
only-one-number = عدد واحد فقط
