task =
    يفوز X في { $turns ->
        [1] دور واحد
       *[2] دورين
    }، والدور { $actions ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $actions } حركات
        [many] { $actions } حركة
       *[other] { $actions } حركة
    }.
hint = إحدى الخانات هي { $cell }.
plays = يلعب X في { $cells }.
best-defence = أفضل دفاع للاعب O هو { $defence }؛ ثم يلعب X في { $cells }.
if-then = ردا على { $defence }، يلعب X في { $cells }.
same-finishes =
    { $count ->
        [one] النهاية نفسها تغلب كل رد آخر.
       *[other] أي رد آخر يخسر أمام إحدى هذه النهايات.
    }
others-lose = الردود الأخرى تخسر أيضا.
tempting =
    قد يغريك اللعب في { $cells }، لكن O { $turns ->
        [1] يظل قادرا على اللعب في { $defence }
       *[2] يلعب في { $defence }، فلا يحسم X اللعبة في دور واحد آخر
    }.
few-left = لم يبق للاعب O إلا { $cells }.
none-left = لم تبق للاعب O أي خانة.
wins =
    يحتاج الدور إلى { $actions ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $actions } حركات
        [many] { $actions } حركة
       *[other] { $actions } حركة
    }، فيفوز X.
other-budget =
    في صفحة اللعبة، الدور { $actions ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $actions } حركات
        [many] { $actions } حركة
       *[other] { $actions } حركة
    }؛ أما هنا فكل مسألة تحدد العدد.
other-neighbours =
    في صفحة اللعبة تتلامس الخانات { $neighbours ->
        [4] بالأضلاع فقط
       *[8] بالزوايا أيضا
    }، وليس الأمر كذلك هنا.
other-supply =
    في صفحة اللعبة يجب أن يتصل الهجوم { $supply ->
        [base] بقاعدتك
       *[any-mark] بأي علامة لك
    }، وليس الأمر كذلك هنا.
