when-stuck = إذا تعثرت فابحث عن { $pattern } ({ $technique })؛ فهذا يفيد في { $cell }.
hidden-single = المفرد المخفي
naked-single = المفرد الظاهر
locked-candidates = المرشحات المحصورة
    .look-for =
        { $symbol ->
            [letter] حرف
            [shape] شكل
            [picture] رسم
           *[digit] رقم
        } يحصره صف أو عمود أو صندوق في تقاطعه مع آخر
common-neighbour = الجار المشترك
    .look-for = خانة يستبعدها كل مكان متبق لرقم ما
neighbouring-pair = الزوج المتجاور
    .look-for = خانتين يجب أن تختلفا وبقي لهما الرقمان نفسهما
naked-pair = الزوج الظاهر
    .look-for =
        خانتين لا بد أن تتقاسما { $symbol ->
            [letter] حرفين
            [shape] شكلين
            [picture] رسمين
           *[digit] رقمين
        }
naked-triple = الثلاثي الظاهر
    .look-for =
        ثلاث خانات لا بد أن تتقاسم ثلاثة { $symbol ->
            [letter] حروف
            [shape] أشكال
            [picture] رسوم
           *[digit] أرقام
        }
hidden-pair = الزوج المخفي
    .look-for =
        { $symbol ->
            [letter] حرفين
            [shape] شكلين
            [picture] رسمين
           *[digit] رقمين
        } لا مكان لهما إلا في الخانتين نفسيهما
hidden-triple = الثلاثي المخفي
    .look-for =
        ثلاثة { $symbol ->
            [letter] حروف
            [shape] أشكال
            [picture] رسوم
           *[digit] أرقام
        } لا مكان لها إلا في الخانات الثلاث نفسها
x-wing = جناح X
    .look-for =
        { $symbol ->
            [letter] حرف
            [shape] شكل
            [picture] رسم
           *[digit] رقم
        } تكون أماكنه في خطين زوايا مستطيل
swordfish = سمكة السيف
    .look-for =
        { $symbol ->
            [letter] حرف
            [shape] شكل
            [picture] رسم
           *[digit] رقم
        } تقع أماكنه في ثلاثة خطوط على ثلاثة خطوط تقطعها
xy-wing = جناح XY
    .look-for =
        خانة محصورة في { $symbol ->
            [letter] حرفين
            [shape] شكلين
            [picture] رسمين
           *[digit] رقمين
        }، كل منهما يفرض { $symbol ->
            [letter] الحرف
            [shape] الشكل
            [picture] الرسم
           *[digit] الرقم
        } نفسه بقربها
xyz-wing = جناح XYZ
    .look-for =
        خانة بقيت لها ثلاثة { $symbol ->
            [letter] حروف
            [shape] أشكال
            [picture] رسوم
           *[digit] أرقام
        }، كل منها يستبعد { $symbol ->
            [letter] الحرف
            [shape] الشكل
            [picture] الرسم
           *[digit] الرقم
        } نفسه بقربها
one-digit-chain =
    سلسلة { $symbol ->
        [letter] الحرف
        [shape] الشكل
        [picture] الرسم
       *[digit] الرقم
    } الواحد
    .look-for =
        سلسلة من أماكن «إما هنا وإما هناك» تخص { $symbol ->
            [letter] الحرف
            [shape] الشكل
            [picture] الرسم
           *[digit] الرقم
        } نفسه
short-chain = سلسلة قصيرة
    .look-for = تتابع قصير من خيارات «إما وإما»
chain = سلسلة
    .look-for = تتابع من خيارات «إما وإما»
long-chain = سلسلة طويلة
    .look-for = تتابع طويل من خيارات «إما وإما»
one-cell-left-over = خانة متبقية
    .look-for = صفوف أو أعمدة أو صندوق تغطيها أقفاص كاملة إلا خانة واحدة
cells-left-over = خانات متبقية
    .look-for = صفوف أو أعمدة أو صندوق تغطيها أقفاص كاملة إلا خانات قليلة
cage-combinations = توليفات القفص
cage-pair = زوج القفص
cage-arrangements = ترتيبات القفص
    .look-for = قفص كبير لا تناسبه احتمالاتك المدونة إلا بطرق قليلة
cage-claim = حجز القفص
    .look-for = رقم لا يستغني عنه قفص، فيمنعه عن الخانات التي على خطه
sign = الإشارة
edge-clue = عدد الحافة
last-towers = الأبراج الأخيرة
line-of-sight = خط النظر
    .look-for = عدد لم تترك الأبراج المبنية لتحقيقه إلا طرقا قليلة
line-arrangements = ترتيبات الخط
    .look-for = عدد لم تترك احتمالاتك المدونة لتحقيقه إلا طرقا قليلة
fitting-combinations = التوليفات المناسبة
    .look-for = مجموع تقلل احتمالاتك المدونة توليفاته
cage-triple = ثلاثي القفص
    .look-for = قفص لا تمتلئ خاناته الثلاث الأخيرة إلا بطرق قليلة
run-combinations = توليفات المقطع
run-pair = زوج المقطع
run-triple = ثلاثي المقطع
    .look-for = مقطع لا تمتلئ خاناته الثلاث الأخيرة إلا بطرق قليلة
run-arrangements = ترتيبات المقطع
    .look-for = مقطع طويل لا تناسبه احتمالاتك المدونة إلا بطرق قليلة
