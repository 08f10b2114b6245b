line = عدد خانات السفن في { $line } هو { $count } بالضبط
    .if-yes = يحتاج { $line } إلى كل خاناته الباقية ليبلغ { $count }
    .if-no =
        { $count ->
            [0] لا سفن في { $line }
           *[other] اكتمل في { $line } عدد خانات السفن، وهو { $count }
        }
piece = شكل القطعة في { $cell } يبين أين تمتد سفينتها
apart = السفن لا تتلامس ولو عند الزوايا
must-fit = خانة { $cell } ماء ما لم تناسبها سفينة من السفن الباقية
    .if-yes = لا تكون القطعة في { $cell } جزءا من سفينة باقية إلا بطريقة واحدة
    .if-no = لا يمكن وضع أي سفينة باقية على { $cell }
fleet-has =
    في الأسطول { $count ->
        [one] سفينة واحدة
        [two] سفينتان
        [few] { $count } سفن
        [many] { $count } سفينة
       *[other] { $count } سفينة
    } بطول { $length }
    .if-yes =
        المكان الباقي يكفي بالضبط لوضع { $count ->
            [one] سفينة واحدة
            [two] سفينتين
            [few] { $count } سفن
            [many] { $count } سفينة
           *[other] { $count } سفينة
        } بطول { $length }
fill = تظليل { $places }
water = رسم ماء في { $places }
moor = وضع { $places }
berth =
    { $count ->
        [one] سفينة من خانة واحدة في { $first }
       *[other] سفينة من { $first } إلى { $second }
    }
count-the-line = عد خانات الخط
shape-of-a-piece = شكل القطعة
no-touching = لا تلامس
what-fits-here = ماذا يناسب هنا
room-for-a-ship = مكان لسفينة
