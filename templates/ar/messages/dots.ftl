score = عدد النقاط التي أسرها الأسود { $black }، والتي أسرها الأبيض { $white }.
score-after =
    بعد { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }، عدد النقاط التي أسرها الأسود { $black }، والتي أسرها الأبيض { $white }.
task =
    يأسر الأسود في { $moves ->
        [1] نقلة واحدة
        [2] نقلتين
       *[3] ثلاث نقلات
    }.
task-save =
    أنقذ { $count ->
        [one] النقطة المؤطرة
        [two] النقطتين المؤطرتين
       *[other] النقاط المؤطرة
    } ({ $moves ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }).
hint = طارد النقطة البيضاء في { $point }.
hint-reply = رد الأبيض نفسه سيقع في الأسر.
hint-save = ابحث عن النقلة التي سيهاجم بها الأبيض.
hint-not = نقطة في { $point } لا تكفي.
tries = يجرب الأبيض { $point }.
passes = لا حيلة للأبيض في ذلك.
takes =
    يلعب الأبيض { $point } ويأسر { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
captures =
    يلعب الأسود { $point } ويأسر { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
threatens = يلعب الأسود { $point }، ويهدد بإغلاق سلسلة في { $threats }.
quiet = يلعب الأسود { $point }، وهي نقلة هادئة تترك للأبيض أكثر مما يستطيع حمايته.
saves = يلعب الأسود { $point }، فيصد التهديد في { $threat }.
saves-first = يلعب الأسود { $point }، حيث كان الأبيض يهدد باللعب.
saves-by-capture =
    يلعب الأسود { $point } ويأسر { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }، فيصد التهديد في { $threat }.
no-attack = لم يبق للأبيض هجوم سريع.
attacks = يهاجم الأبيض في { $point }.
holds = يرد الأسود في { $point }، ويبقى حرا.
idea-threat = يلعب الأسود { $point }، مهددا باللعب في { $plans }. { $result }
idea-quiet = يلعب الأسود النقلة الهادئة { $point }، تمهيدا للعب في { $plans }. { $result }
result =
    التسلسل المعروض يكسب { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
result-sacrifice =
    يتخلى الأسود عن { $lost ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $lost } نقاط
        [many] { $lost } نقطة
       *[other] { $lost } نقطة
    } ويأسر { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
if-captures =
    إذا جرب الأبيض { $tries } فالنقلة { $point } تأسر { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
if-threatens = إذا جرب الأبيض { $tries } فالرد { $point }، ثم يأتي الأسر في { $threats }.
best-defence = أفضل دفاع للأبيض أن يلعب النقلة { $number } في { $point }، فيخسر { $loss }.
best-gives-up = الأفضل للأبيض أن يلعب النقلة { $number } في مكان آخر، فلا يخسر إلا { $loss }.
loss =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }{ $lost ->
        [0] { "" }
       *[other] { " " }مقابل { $lost }
    }
other-attacks = بعد ذلك يرد الأسود { $pairs }.
pair = على { $attack } بالنقلة { $answer }
not-closed = لا تصلح { $point }، فهي تترك ثغرة في { $gap }.
not-blocked = لا تصلح { $point }: يسد الأبيض في { $reply }، وتنفد نقلات الأسود.
not-captured =
    لا تصلح { $point }: يلعب الأبيض { $reply } ويأسر { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
not-in-time = لا تصلح { $point }: يدافع الأبيض في { $reply }، وتنفد نقلات الأسود.
not-saved = لا تصلح { $point }: بعد { $line }، يأسر الأبيض في { $last }.
not-saved-at-all = لا تصلح { $point }: يأسر الأبيض في { $last }.
black = الأسود { $point }
white = الأبيض { $point }
unlike-chains = هناك تختار سلسلة واحدة، وهنا تنغلق كلها.
unlike-houses = هناك لا تأسر السلسلة الفارغة شيئا، وهنا هي بيت.
unlike-passing = هناك لا يتنازل أحد عن دوره، وهنا يجوز ذلك للأبيض.
unlike-recapture = هناك يمكن تحرير النقطة المأسورة، وهنا تبقى خسارة.
unlike-grounding = هناك يجوز التأريض، وهنا لا يجوز.
unlike-knight = هناك نقلة الحصان وصلة، وهنا ليست كذلك.
unlike-torus = هناك الحواف متصلة، وهنا ليست كذلك.
