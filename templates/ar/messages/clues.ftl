step = { $lead }، { $outcomes }.
no-fit = { $lead }، لا شيء يناسب { $cells }
no-signs = إشارات العمليات محذوفة: قد تكون عملية القفص جمعا أو طرحا أو ضربا أو قسمة.
sum = ليكون المجموع { $target }
difference = ليكون الفرق { $target }
product = ليكون حاصل الضرب { $target }
quotient = ليكون ناتج قسمة أحد الرقمين على الآخر { $target }
any-sign = للحصول على { $target } بأي عملية
one-cell = لأن القفص خانة واحدة
across = ليكون المجموع { $target } أفقيا
down = ليكون المجموع { $target } رأسيا
less-than = لأن قيمة { $first } أصغر من قيمة { $second }
left-over = لأن مجموع { $zone } هو { $total } والأقفاص هناك تترك { $rest } لما في { $cells }
towers =
    لرؤية { $count ->
        [one] برج واحد
        [two] برجين
        [few] { $count } أبراج
        [many] { $count } برجا
       *[other] { $count } برج
    } { $side ->
        [top] من أعلى العمود { $number }
        [bottom] من أسفل العمود { $number }
        [left] من يسار الصف { $number }
       *[right] من يمين الصف { $number }
    }
must-be = يجب وضع { $digits } في { $cells }
can-only-be = لا يصلح في { $cells } إلا { $digits }
cannot-be = لا يمكن وضع { $digits } في { $cells }
outcomes = { $before }؛ و{ $next }
claim =
    القفص عند { $cage } يحتاج إلى { $digits } في { $house }، فلا مكان { $count ->
        [one] لهذا الرقم
        [two] لهذين الرقمين
       *[other] لهذه الأرقام
    } في بقية { $house }.
