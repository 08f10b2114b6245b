cafe = غداء في المطعم.
    .scene = يلتقي أصدقاء على الغداء، ويصل كل منهم في وقت مختلف. من يطلب ماذا، ومتى يصل؟
    .who = الشخص الذي { $does }
cafe-first = الطبق
    .does = يطلب { $item }
    .does-form-f = تطلب { $item }
    .does-not = لا يطلب { $item }
    .does-not-form-f = لا تطلب { $item }
    .item-1 = الحساء
    .item-2 = السلطة
    .item-3 = العجة
    .item-4 = الفطيرة
    .item-5 = الكبسة
cafe-second = الشراب
    .does = يشرب { $item }
    .does-form-f = تشرب { $item }
    .does-not = لا يشرب { $item }
    .does-not-form-f = لا تشرب { $item }
    .item-1 = الشاي
    .item-2 = القهوة
    .item-3 = العصير
    .item-4 = الكاكاو
    .item-5 = الماء
cafe-order = الوقت
    .does = يصل في الساعة { $item }
    .does-form-f = تصل في الساعة { $item }
    .does-not = لا يصل في الساعة { $item }
    .does-not-form-f = لا تصل في الساعة { $item }
    .item-1 = 1:00
    .item-2 = 1:15
    .item-3 = 1:30
    .item-4 = 1:45
    .item-5 = 2:00
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تصل
           *[m] يصل
        } قبل { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تصل
           *[m] يصل
        } قبل { $other } بربع ساعة بالضبط.

pet-show = معرض الحيوانات الأليفة.
    .scene = يحضر كل طفل حيوانا واحدا إلى معرض القرية، ولا يتعادل حيوانان. ما النتائج؟
    .who = الشخص الذي { $does }
pet-show-first = الحيوان
    .does = يحضر { $item }
    .does-form-f = تحضر { $item }
    .does-not = لا يحضر { $item }
    .does-not-form-f = لا تحضر { $item }
    .item-1 = الأرنب
    .item-2 = الببغاء
    .item-3 = السلحفاة
    .item-4 = القطة
    .item-5 = العنزة
pet-show-second = الشريط
    .does = يضع الشريط { $item }
    .does-form-f = تضع الشريط { $item }
    .does-not = لا يضع الشريط { $item }
    .does-not-form-f = لا تضع الشريط { $item }
    .item-1 = الأحمر
    .item-2 = الأزرق
    .item-3 = الأخضر
    .item-4 = الأصفر
    .item-5 = البنفسجي
pet-show-order = المركز
    .does = ينال المركز { $item }
    .does-form-f = تنال المركز { $item }
    .does-not = لا ينال المركز { $item }
    .does-not-form-f = لا تنال المركز { $item }
    .item-1 = الأول
    .item-2 = الثاني
    .item-3 = الثالث
    .item-4 = الرابع
    .item-5 = الخامس
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تسبق
           *[m] يسبق
        } { $other } في الترتيب.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تسبق
           *[m] يسبق
        } { $other } بمركز واحد بالضبط.

marathon = سباق المرح.
    .scene = يركض جيران في سباق خيري، ولا يصل اثنان معا. ما ترتيب كل منهم؟
    .who = الشخص الذي { $does }
marathon-first = الزي
    .does = يركض بزي { $item }
    .does-form-f = تركض بزي { $item }
    .does-not = لا يركض بزي { $item }
    .does-not-form-f = لا تركض بزي { $item }
    .item-1 = الموزة
    .item-2 = الدب
    .item-3 = المهرج
    .item-4 = التنين
    .item-5 = البطريق
marathon-second = الزاد
    .does = يحمل { $item }
    .does-form-f = تحمل { $item }
    .does-not = لا يحمل { $item }
    .does-not-form-f = لا تحمل { $item }
    .item-1 = الزبيب
    .item-2 = التمر
    .item-3 = البسكويت
    .item-4 = العنب
    .item-5 = اللوز
marathon-order = المركز
    .does = يصل في المركز { $item }
    .does-form-f = تصل في المركز { $item }
    .does-not = لا يصل في المركز { $item }
    .does-not-form-f = لا تصل في المركز { $item }
    .item-1 = الأول
    .item-2 = الثاني
    .item-3 = الثالث
    .item-4 = الرابع
    .item-5 = الخامس
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تصل
           *[m] يصل
        } قبل { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تسبق
           *[m] يسبق
        } { $other } بمركز واحد بالضبط.

bake-off = مسابقة الحلويات.
    .scene = يصنع كل متسابق صنفا واحدا بنكهة واحدة، ولا تتساوى درجتان. من يصنع ماذا؟
    .who = الشخص الذي { $does }
bake-off-first = الصنف
    .does = يصنع { $item }
    .does-form-f = تصنع { $item }
    .does-not = لا يصنع { $item }
    .does-not-form-f = لا تصنع { $item }
    .item-1 = الفطيرة
    .item-2 = الكعكة
    .item-3 = البسبوسة
    .item-4 = المعمول
    .item-5 = البسكويت
bake-off-second = النكهة
    .does = يستعمل { $item }
    .does-form-f = تستعمل { $item }
    .does-not = لا يستعمل { $item }
    .does-not-form-f = لا تستعمل { $item }
    .item-1 = الليمون
    .item-2 = الزنجبيل
    .item-3 = الكرز
    .item-4 = القرفة
    .item-5 = الفانيليا
bake-off-order = الدرجة
    .does = ينال الدرجة { $item }
    .does-form-f = تنال الدرجة { $item }
    .does-not = لا ينال الدرجة { $item }
    .does-not-form-f = لا تنال الدرجة { $item }
    .item-1 = 6
    .item-2 = 7
    .item-3 = 8
    .item-4 = 9
    .item-5 = 10
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تنال
           *[m] ينال
        } درجة أقل من { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تنال
           *[m] ينال
        } أقل من { $other } بدرجة واحدة بالضبط.

library = كتب متأخرة.
    .scene = يعيد كل قارئ كتابا بعد موعده، ومعه عذر جاهز. كم يتأخر كل منهم؟
    .who = الشخص الذي { $does }
library-first = الكتاب
    .does = يستعير { $item }
    .does-form-f = تستعير { $item }
    .does-not = لا يستعير { $item }
    .does-not-form-f = لا تستعير { $item }
    .item-1 = الأطلس
    .item-2 = كتاب الطبخ
    .item-3 = الرواية
    .item-4 = الديوان
    .item-5 = المعجم
library-second = العذر
    .does = يلوم { $item }
    .does-form-f = تلوم { $item }
    .does-not = لا يلوم { $item }
    .does-not-form-f = لا تلوم { $item }
    .item-1 = القطة
    .item-2 = الطقس
    .item-3 = الحافلة
    .item-4 = الرضيع
    .item-5 = التقويم
library-order = التأخير
    .does = يتأخر { $item }
    .does-form-f = تتأخر { $item }
    .does-not = لا يتأخر { $item }
    .does-not-form-f = لا تتأخر { $item }
    .item-1 = 3 أيام
    .item-2 = 4 أيام
    .item-3 = 5 أيام
    .item-4 = 6 أيام
    .item-5 = 7 أيام
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تتأخر
           *[m] يتأخر
        } أياما أقل من { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تتأخر
           *[m] يتأخر
        } أقل من { $other } بيوم واحد بالضبط.

camping = في المخيم.
    .scene = ينصب كل زائر خيمة، ويقيم عددا مختلفا من الليالي، وينسى شيئا واحدا.
    .who = الشخص الذي { $does }
camping-first = المكان
    .does = يخيم قرب { $item }
    .does-form-f = تخيم قرب { $item }
    .does-not = لا يخيم قرب { $item }
    .does-not-form-f = لا تخيم قرب { $item }
    .item-1 = البحيرة
    .item-2 = البوابة
    .item-3 = النخلة
    .item-4 = الجدول
    .item-5 = الحظيرة
camping-second = المنسي
    .does = ينسى { $item }
    .does-form-f = تنسى { $item }
    .does-not = لا ينسى { $item }
    .does-not-form-f = لا تنسى { $item }
    .item-1 = الكبريت
    .item-2 = الإبريق
    .item-3 = الخريطة
    .item-4 = المطرقة
    .item-5 = الوسادة
camping-order = الليالي
    .does = يقيم { $item }
    .does-form-f = تقيم { $item }
    .does-not = لا يقيم { $item }
    .does-not-form-f = لا تقيم { $item }
    .item-1 = 3 ليال
    .item-2 = 4 ليال
    .item-3 = 5 ليال
    .item-4 = 6 ليال
    .item-5 = 7 ليال
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تقيم
           *[m] يقيم
        } مدة أقصر من { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تقيم
           *[m] يقيم
        } أقل من { $other } بليلة واحدة بالضبط.

orchestra = حفل الربيع.
    .scene = يقدم كل عازف معزوفة منفردة، واحدا بعد الآخر. من يعزف ماذا، ومتى؟
    .who = الشخص الذي { $does }
orchestra-first = الآلة
    .does = يعزف على { $item }
    .does-form-f = تعزف على { $item }
    .does-not = لا يعزف على { $item }
    .does-not-form-f = لا تعزف على { $item }
    .item-1 = الناي
    .item-2 = العود
    .item-3 = القانون
    .item-4 = البوق
    .item-5 = الكمان
orchestra-second = المعزوفة
    .does = يختار { $item }
    .does-form-f = تختار { $item }
    .does-not = لا يختار { $item }
    .does-not-form-f = لا تختار { $item }
    .item-1 = الفالس
    .item-2 = النشيد
    .item-3 = التهويدة
    .item-4 = الموشح
    .item-5 = التانغو
orchestra-order = الدور
    .does = يعزف في الدور { $item }
    .does-form-f = تعزف في الدور { $item }
    .does-not = لا يعزف في الدور { $item }
    .does-not-form-f = لا تعزف في الدور { $item }
    .item-1 = الأول
    .item-2 = الثاني
    .item-3 = الثالث
    .item-4 = الرابع
    .item-5 = الخامس
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تعزف
           *[m] يعزف
        } قبل { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تعزف
           *[m] يعزف
        } قبل { $other } مباشرة.

allotments = حقول متجاورة.
    .scene = حقول مرقمة في صف واحد. يزرع كل مزارع محصولا واحدا ويكافح آفة واحدة.
    .who = الشخص الذي { $does }
allotments-first = المحصول
    .does = يزرع { $item }
    .does-form-f = تزرع { $item }
    .does-not = لا يزرع { $item }
    .does-not-form-f = لا تزرع { $item }
    .item-1 = الكراث
    .item-2 = الفول
    .item-3 = القرع
    .item-4 = البصل
    .item-5 = الجزر
allotments-second = الآفة
    .does = يكافح { $item }
    .does-form-f = تكافح { $item }
    .does-not = لا يكافح { $item }
    .does-not-form-f = لا تكافح { $item }
    .item-1 = الحلزون
    .item-2 = الجراد
    .item-3 = الحمام
    .item-4 = الأرانب
    .item-5 = الخنافس
allotments-order = الحقل
    .does = يملك { $item }
    .does-form-f = تملك { $item }
    .does-not = لا يملك { $item }
    .does-not-form-f = لا تملك { $item }
    .item-1 = الحقل 1
    .item-2 = الحقل 2
    .item-3 = الحقل 3
    .item-4 = الحقل 4
    .item-5 = الحقل 5
    .before = رقم حقل { $one } أصغر من رقم حقل { $other }.
    .just-before = رقم حقل { $one } أصغر بواحد بالضبط من رقم حقل { $other }.

space-crew = محطة الفضاء.
    .scene = لكل رائد فضاء عمل واحد وتذكار من بيته. من أقدمهم في المحطة؟
    .who = الشخص الذي { $does }
space-crew-first = العمل
    .does = يتولى { $item }
    .does-form-f = تتولى { $item }
    .does-not = لا يتولى { $item }
    .does-not-form-f = لا تتولى { $item }
    .item-1 = القيادة
    .item-2 = العلاج
    .item-3 = الصيانة
    .item-4 = الزراعة
    .item-5 = الطبخ
space-crew-second = التذكار
    .does = يحمل { $item }
    .does-form-f = تحمل { $item }
    .does-not = لا يحمل { $item }
    .does-not-form-f = لا تحمل { $item }
    .item-1 = صورة
    .item-2 = قوقعة
    .item-3 = صفارة
    .item-4 = ميدالية
    .item-5 = دمية
space-crew-order = المدة
    .does = يعيش في المحطة منذ { $item } بالضبط
    .does-form-f = تعيش في المحطة منذ { $item } بالضبط
    .does-not = لا يعيش في المحطة منذ { $item } بالضبط
    .does-not-form-f = لا تعيش في المحطة منذ { $item } بالضبط
    .item-1 = 3 أشهر
    .item-2 = 4 أشهر
    .item-3 = 5 أشهر
    .item-4 = 6 أشهر
    .item-5 = 7 أشهر
    .before = مدة إقامة { $one } أقصر من مدة إقامة { $other }.
    .just-before = مدة إقامة { $one } أقصر بشهر واحد بالضبط من مدة إقامة { $other }.

fancy-dress = الحفلة التنكرية.
    .scene = يأتي كل ضيف متنكرا ومعه هدية، ويدق الجرس في وقت مختلف.
    .who = الشخص الذي { $does }
fancy-dress-first = الزي
    .does = يتنكر بزي { $item }
    .does-form-f = تتنكر بزي { $item }
    .does-not = لا يتنكر بزي { $item }
    .does-not-form-f = لا تتنكر بزي { $item }
    .item-1 = القرصان
    .item-2 = الشبح
    .item-3 = الروبوت
    .item-4 = الفارس
    .item-5 = البحار
fancy-dress-second = الهدية
    .does = يهدي { $item }
    .does-form-f = تهدي { $item }
    .does-not = لا يهدي { $item }
    .does-not-form-f = لا تهدي { $item }
    .item-1 = الأزهار
    .item-2 = الشوكولاتة
    .item-3 = الشموع
    .item-4 = الجوارب
    .item-5 = البالونات
fancy-dress-order = الوقت
    .does = يصل في الساعة { $item }
    .does-form-f = تصل في الساعة { $item }
    .does-not = لا يصل في الساعة { $item }
    .does-not-form-f = لا تصل في الساعة { $item }
    .item-1 = 7:00
    .item-2 = 7:10
    .item-3 = 7:20
    .item-4 = 7:30
    .item-5 = 7:40
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تصل
           *[m] يصل
        } قبل { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تصل
           *[m] يصل
        } قبل { $other } بعشر دقائق بالضبط.

ferry = رحلات إلى الجزر.
    .scene = يبحر كل مسافر إلى جزيرة مختلفة في يوم مختلف من أسبوع واحد.
    .who = الشخص الذي { $does }
ferry-first = الجزيرة
    .does = يبحر إلى جزيرة { $item }
    .does-form-f = تبحر إلى جزيرة { $item }
    .does-not = لا يبحر إلى جزيرة { $item }
    .does-not-form-f = لا تبحر إلى جزيرة { $item }
    .item-1 = النورس
    .item-2 = الفقمة
    .item-3 = الحصى
    .item-4 = الضباب
    .item-5 = المرجان
ferry-second = المتاع
    .does = يأخذ { $item }
    .does-form-f = تأخذ { $item }
    .does-not = لا يأخذ { $item }
    .does-not-form-f = لا تأخذ { $item }
    .item-1 = الدراجة
    .item-2 = العود
    .item-3 = السلة
    .item-4 = المنظار
    .item-5 = الخيمة
ferry-order = اليوم
    .does = يسافر يوم { $item }
    .does-form-f = تسافر يوم { $item }
    .does-not = لا يسافر يوم { $item }
    .does-not-form-f = لا تسافر يوم { $item }
    .item-1 = الاثنين
    .item-2 = الثلاثاء
    .item-3 = الأربعاء
    .item-4 = الخميس
    .item-5 = الجمعة
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تسافر
           *[m] يسافر
        } قبل { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تسافر
           *[m] يسافر
        } قبل { $other } بيوم واحد بالضبط.

art-class = درس الرسم.
    .scene = يرسم كل طالب لوحة واحدة، ويبيعها بثمن مختلف. من يرسم ماذا؟
    .who = الشخص الذي { $does }
art-class-first = الموضوع
    .does = يرسم { $item }
    .does-form-f = ترسم { $item }
    .does-not = لا يرسم { $item }
    .does-not-form-f = لا ترسم { $item }
    .item-1 = الجسر
    .item-2 = المزهرية
    .item-3 = الحصان
    .item-4 = الطاحونة
    .item-5 = الميناء
art-class-second = الخامة
    .does = يستعمل { $item }
    .does-form-f = تستعمل { $item }
    .does-not = لا يستعمل { $item }
    .does-not-form-f = لا تستعمل { $item }
    .item-1 = الفحم
    .item-2 = الحبر
    .item-3 = الباستيل
    .item-4 = قلم الرصاص
    .item-5 = الطباشير
art-class-order = الثمن
    .does = يقبض { $item }
    .does-form-f = تقبض { $item }
    .does-not = لا يقبض { $item }
    .does-not-form-f = لا تقبض { $item }
    .item-1 = 20 دينارا
    .item-2 = 30 دينارا
    .item-3 = 40 دينارا
    .item-4 = 50 دينارا
    .item-5 = 60 دينارا
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تقبض
           *[m] يقبض
        } أقل من { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تقبض
           *[m] يقبض
        } أقل من { $other } بعشرة دنانير بالضبط.

lost-property = مكتب المفقودات.
    .scene = يفقد كل راكب شيئا في مكان مختلف، ويسأل عنه في يوم مختلف من أسبوع واحد.
    .who = الشخص الذي { $does }
lost-property-first = المفقود
    .does = يفقد { $item }
    .does-form-f = تفقد { $item }
    .does-not = لا يفقد { $item }
    .does-not-form-f = لا تفقد { $item }
    .item-1 = المظلة
    .item-2 = الوشاح
    .item-3 = المحفظة
    .item-4 = الكاميرا
    .item-5 = القفاز
lost-property-second = المكان
    .does = يبحث عند { $item }
    .does-form-f = تبحث عند { $item }
    .does-not = لا يبحث عند { $item }
    .does-not-form-f = لا تبحث عند { $item }
    .item-1 = الرصيف
    .item-2 = المقهى
    .item-3 = الموقف
    .item-4 = الجسر
    .item-5 = الكشك
lost-property-order = اليوم
    .does = يتصل يوم { $item }
    .does-form-f = تتصل يوم { $item }
    .does-not = لا يتصل يوم { $item }
    .does-not-form-f = لا تتصل يوم { $item }
    .item-1 = الاثنين
    .item-2 = الثلاثاء
    .item-3 = الأربعاء
    .item-4 = الخميس
    .item-5 = الجمعة
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تتصل
           *[m] يتصل
        } قبل { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تتصل
           *[m] يتصل
        } قبل { $other } بيوم واحد بالضبط.

sandcastles = قلاع الرمل.
    .scene = يبني كل طفل قلعة بعدد مختلف من الأبراج، ثم يزينها.
    .who = الشخص الذي { $does }
sandcastles-first = الزينة
    .does = يستعمل { $item }
    .does-form-f = تستعمل { $item }
    .does-not = لا يستعمل { $item }
    .does-not-form-f = لا تستعمل { $item }
    .item-1 = الأصداف
    .item-2 = الطحالب
    .item-3 = الحصى
    .item-4 = الريش
    .item-5 = الأعلام
sandcastles-second = الدلو
    .does = يحمل الدلو { $item }
    .does-form-f = تحمل الدلو { $item }
    .does-not = لا يحمل الدلو { $item }
    .does-not-form-f = لا تحمل الدلو { $item }
    .item-1 = الأحمر
    .item-2 = الأزرق
    .item-3 = الأخضر
    .item-4 = الأصفر
    .item-5 = البرتقالي
sandcastles-order = الأبراج
    .does = يبني { $item }
    .does-form-f = تبني { $item }
    .does-not = لا يبني { $item }
    .does-not-form-f = لا تبني { $item }
    .item-1 = 3 أبراج
    .item-2 = 4 أبراج
    .item-3 = 5 أبراج
    .item-4 = 6 أبراج
    .item-5 = 7 أبراج
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تبني
           *[m] يبني
        } أبراجا أقل من { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تبني
           *[m] يبني
        } أقل من { $other } ببرج واحد بالضبط.

pirates = الكنز المدفون.
    .scene = يدفن كل قرصان عددا مختلفا من الصناديق. من يخبئ ماذا، ومن أي سفينة؟
    .who = الشخص الذي { $does }
pirates-first = السفينة
    .does = يقود سفينة { $item }
    .does-form-f = تقود سفينة { $item }
    .does-not = لا يقود سفينة { $item }
    .does-not-form-f = لا تقود سفينة { $item }
    .item-1 = النورس
    .item-2 = السيف
    .item-3 = الحورية
    .item-4 = العاصفة
    .item-5 = الموجة
pirates-second = الكنز
    .does = يدفن { $item }
    .does-form-f = تدفن { $item }
    .does-not = لا يدفن { $item }
    .does-not-form-f = لا تدفن { $item }
    .item-1 = الياقوت
    .item-2 = اللؤلؤ
    .item-3 = الذهب
    .item-4 = الفضة
    .item-5 = التوابل
pirates-order = الصناديق
    .does = يملأ { $item }
    .does-form-f = تملأ { $item }
    .does-not = لا يملأ { $item }
    .does-not-form-f = لا تملأ { $item }
    .item-1 = 3 صناديق
    .item-2 = 4 صناديق
    .item-3 = 5 صناديق
    .item-4 = 6 صناديق
    .item-5 = 7 صناديق
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تملأ
           *[m] يملأ
        } صناديق أقل من { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تملأ
           *[m] يملأ
        } أقل من { $other } بصندوق واحد بالضبط.

market = يوم السوق.
    .scene = أكشاك مرقمة في صف واحد، لكل منها بضاعته ومظلته.
    .who = الشخص الذي { $does }
market-first = البضاعة
    .does = يبيع { $item }
    .does-form-f = تبيع { $item }
    .does-not = لا يبيع { $item }
    .does-not-form-f = لا تبيع { $item }
    .item-1 = الجبن
    .item-2 = العسل
    .item-3 = القبعات
    .item-4 = الصابون
    .item-5 = السلال
market-second = المظلة
    .does = يملك المظلة { $item }
    .does-form-f = تملك المظلة { $item }
    .does-not = لا يملك المظلة { $item }
    .does-not-form-f = لا تملك المظلة { $item }
    .item-1 = المخططة
    .item-2 = المنقطة
    .item-3 = البيضاء
    .item-4 = المطرزة
    .item-5 = المزخرفة
market-order = الكشك
    .does = يدير { $item }
    .does-form-f = تدير { $item }
    .does-not = لا يدير { $item }
    .does-not-form-f = لا تدير { $item }
    .item-1 = الكشك 1
    .item-2 = الكشك 2
    .item-3 = الكشك 3
    .item-4 = الكشك 4
    .item-5 = الكشك 5
    .before = رقم كشك { $one } أصغر من رقم كشك { $other }.
    .just-before = رقم كشك { $one } أصغر بواحد بالضبط من رقم كشك { $other }.

chess-club = أمسية الألعاب.
    .scene = لكل عضو لعبة مفضلة وتذكار صغير، ويفوز بعدد مختلف من المباريات.
    .who = الشخص الذي { $does }
chess-club-first = اللعبة
    .does = يفضل { $item }
    .does-form-f = تفضل { $item }
    .does-not = لا يفضل { $item }
    .does-not-form-f = لا تفضل { $item }
    .item-1 = الشطرنج
    .item-2 = الدومينو
    .item-3 = الداما
    .item-4 = المنقلة
    .item-5 = الطاولة
chess-club-second = التذكار
    .does = يحمل { $item }
    .does-form-f = تحمل { $item }
    .does-not = لا يحمل { $item }
    .does-not-form-f = لا تحمل { $item }
    .item-1 = العملة
    .item-2 = الحصاة
    .item-3 = المفتاح
    .item-4 = الزر
    .item-5 = الخرزة
chess-club-order = الفوز
    .does = يفوز في { $item }
    .does-form-f = تفوز في { $item }
    .does-not = لا يفوز في { $item }
    .does-not-form-f = لا تفوز في { $item }
    .item-1 = 3 مباريات
    .item-2 = 4 مباريات
    .item-3 = 5 مباريات
    .item-4 = 6 مباريات
    .item-5 = 7 مباريات
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تفوز
           *[m] يفوز
        } في مباريات أقل من { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تفوز
           *[m] يفوز
        } أقل من { $other } بمباراة واحدة بالضبط.

birdwatch = مراقبة الطيور.
    .scene = يرى كل مراقب طائرا نادرا واحدا، في مكان مختلف وساعة مختلفة من الصباح.
    .who = الشخص الذي { $does }
birdwatch-first = الطائر
    .does = يرى { $item }
    .does-form-f = ترى { $item }
    .does-not = لا يرى { $item }
    .does-not-form-f = لا ترى { $item }
    .item-1 = اللقلق
    .item-2 = الهدهد
    .item-3 = البومة
    .item-4 = نقار الخشب
    .item-5 = الصقر
birdwatch-second = المكان
    .does = ينتظر قرب { $item }
    .does-form-f = تنتظر قرب { $item }
    .does-not = لا ينتظر قرب { $item }
    .does-not-form-f = لا تنتظر قرب { $item }
    .item-1 = البركة
    .item-2 = الطاحونة
    .item-3 = السياج
    .item-4 = الجرف
    .item-5 = الجسر
birdwatch-order = الوقت
    .does = ينطلق في الساعة { $item }
    .does-form-f = تنطلق في الساعة { $item }
    .does-not = لا ينطلق في الساعة { $item }
    .does-not-form-f = لا تنطلق في الساعة { $item }
    .item-1 = 5:00
    .item-2 = 6:00
    .item-3 = 7:00
    .item-4 = 8:00
    .item-5 = 9:00
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تنطلق
           *[m] ينطلق
        } قبل { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تنطلق
           *[m] ينطلق
        } قبل { $other } بساعة واحدة بالضبط.

wizards = مدرسة ألعاب الخفة.
    .scene = لكل تلميذ حيوان واحد وحيلة تفشل دائما. وليس بينهم اثنان في عمر واحد.
    .who = الشخص الذي { $does }
wizards-first = الحيوان
    .does = يربي { $item }
    .does-form-f = تربي { $item }
    .does-not = لا يربي { $item }
    .does-not-form-f = لا تربي { $item }
    .item-1 = الضفدع
    .item-2 = الغراب
    .item-3 = الحمامة
    .item-4 = الأرنب
    .item-5 = القطة
wizards-second = الحيلة
    .does = يخطئ في حيلة { $item }
    .does-form-f = تخطئ في حيلة { $item }
    .does-not = لا يخطئ في حيلة { $item }
    .does-not-form-f = لا تخطئ في حيلة { $item }
    .item-1 = الطيران
    .item-2 = التصغير
    .item-3 = الاختفاء
    .item-4 = التجميد
    .item-5 = التنويم
wizards-order = العمر
    .does = يبلغ من العمر { $item }
    .does-form-f = تبلغ من العمر { $item }
    .does-not = لا يبلغ من العمر { $item }
    .does-not-form-f = لا تبلغ من العمر { $item }
    .item-1 = 11 سنة
    .item-2 = 12 سنة
    .item-3 = 13 سنة
    .item-4 = 14 سنة
    .item-5 = 15 سنة
    .before = { $one } أصغر سنا من { $other }.
    .just-before = { $one } أصغر من { $other } بسنة واحدة بالضبط.

flats = جيران طيبون.
    .scene = يسكن في كل طابق من العمارة شخص واحد، له عمل وهواية صاخبة.
    .who = الشخص الذي { $does }
flats-first = العمل
    .does = يعمل في { $item }
    .does-form-f = تعمل في { $item }
    .does-not = لا يعمل في { $item }
    .does-not-form-f = لا تعمل في { $item }
    .item-1 = المستشفى
    .item-2 = المخبز
    .item-3 = المدرسة
    .item-4 = المصنع
    .item-5 = المطار
flats-second = الهواية
    .does = يهوى { $item }
    .does-form-f = تهوى { $item }
    .does-not = لا يهوى { $item }
    .does-not-form-f = لا تهوى { $item }
    .item-1 = قرع الطبول
    .item-2 = الدبكة
    .item-3 = النجارة
    .item-4 = الغناء
    .item-5 = القفز
flats-order = الطابق
    .does = يسكن في { $item }
    .does-form-f = تسكن في { $item }
    .does-not = لا يسكن في { $item }
    .does-not-form-f = لا تسكن في { $item }
    .item-1 = الطابق 1
    .item-2 = الطابق 2
    .item-3 = الطابق 3
    .item-4 = الطابق 4
    .item-5 = الطابق 5
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تسكن
           *[m] يسكن
        } في طابق أدنى من طابق { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تسكن
           *[m] يسكن
        } تحت { $other } مباشرة.

film-night = أسبوع الأفلام.
    .scene = يختار كل صديق فيلم سهرة واحدة من الأسبوع، ويحضر طعاما للجميع.
    .who = الشخص الذي { $does }
film-night-first = الفيلم
    .does = يختار الفيلم { $item }
    .does-form-f = تختار الفيلم { $item }
    .does-not = لا يختار الفيلم { $item }
    .does-not-form-f = لا تختار الفيلم { $item }
    .item-1 = التاريخي
    .item-2 = الكوميدي
    .item-3 = الغنائي
    .item-4 = الكرتوني
    .item-5 = البوليسي
film-night-second = الطعام
    .does = يحضر { $item }
    .does-form-f = تحضر { $item }
    .does-not = لا يحضر { $item }
    .does-not-form-f = لا تحضر { $item }
    .item-1 = الفشار
    .item-2 = البيتزا
    .item-3 = الكعك
    .item-4 = الحلوى
    .item-5 = المكسرات
film-night-order = السهرة
    .does = يستضيف السهرة يوم { $item }
    .does-form-f = تستضيف السهرة يوم { $item }
    .does-not = لا يستضيف السهرة يوم { $item }
    .does-not-form-f = لا تستضيف السهرة يوم { $item }
    .item-1 = الاثنين
    .item-2 = الثلاثاء
    .item-3 = الأربعاء
    .item-4 = الخميس
    .item-5 = الجمعة
    .before =
        { $one } { FORM($one, "gender") ->
            [f] تستضيف
           *[m] يستضيف
        } السهرة قبل { $other }.
    .just-before =
        { $one } { FORM($one, "gender") ->
            [f] تستضيف
           *[m] يستضيف
        } السهرة قبل { $other } بيوم واحد بالضبط.

robots = معرض الروبوتات.
    .scene = يصنع كل مخترع روبوتا لعمل منزلي واحد، بعدد مختلف من الأذرع.
    .who = الشخص الذي { $does }
robots-first = الروبوت
    .does = يصنع الروبوت «{ $item }»
    .does-form-f = تصنع الروبوت «{ $item }»
    .does-not = لا يصنع الروبوت «{ $item }»
    .does-not-form-f = لا تصنع الروبوت «{ $item }»
    .item-1 = طقطق
    .item-2 = زنان
    .item-3 = مسمار
    .item-4 = برغي
    .item-5 = لولب
robots-second = العمل
    .does = يريد المساعدة في { $item }
    .does-form-f = تريد المساعدة في { $item }
    .does-not = لا يريد المساعدة في { $item }
    .does-not-form-f = لا تريد المساعدة في { $item }
    .item-1 = الكي
    .item-2 = التنظيف
    .item-3 = الطبخ
    .item-4 = البستنة
    .item-5 = التسوق
robots-order = الأذرع
    .does = يركب للروبوت { $item }
    .does-form-f = تركب للروبوت { $item }
    .does-not = لا يركب للروبوت { $item }
    .does-not-form-f = لا تركب للروبوت { $item }
    .item-1 = 3 أذرع
    .item-2 = 4 أذرع
    .item-3 = 5 أذرع
    .item-4 = 6 أذرع
    .item-5 = 7 أذرع
    .before = عدد الأذرع عند { $one } أقل منه عند { $other }.
    .just-before = عدد الأذرع عند { $one } أقل بواحد بالضبط منه عند { $other }.
