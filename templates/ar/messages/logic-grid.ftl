plain =
    { $who } { FORM($who, "gender") ->
        [f] { FORM($does, "f") }
       *[m] { $does }
    }.
neither = { $one } و{ $other }: لا أحد منهما { $does }.
either =
    { $who } إما { FORM($who, "gender") ->
        [f] { FORM($does, "f") } وإما { FORM($other, "f") }
       *[m] { $does } وإما { $other }
    }.
pair = { $one } و{ $other } شخصان، أحدهما { $does } والآخر { $second }.
apart = { $all } ثلاثة أشخاص مختلفين.
is = هو { $name }
    .form-f = هي { $name }
is-not = شخص غير { $name }
goes-with = مع «{ $item }» في فئة { $category }
goes-with-number = مع { $item } في فئة { $category }
the-one = الشخص الذي { $does }
is-not-the-one = غير الشخص الذي { $does }
order =
    .before = في فئة { $category }، ترتيب { $one } قبل { $other }، مباشرة أو بفاصل.
    .just-before = في فئة { $category }، ترتيب { $one } قبل { $other } مباشرة.
by-clue = المعلومة { $number } صحيحة حتما
just-one = عند «{ $item }» علامة صح واحدة فقط في فئة { $category }
carried = لا يمكن أن تكون بين { $items } علامتا صح فقط
box = { $one }–{ $other }
tick = وضع علامة صح عند { $places }
cross = شطب { $places }
read-a-clue = قراءة معلومة
one-each = واحد لكل واحد
carry-across = نقل النتيجة
room-in-the-order = مكان في الترتيب
nothing-in-common = لا شيء مشترك
name = الاسم
name-1 = أحمد
name-2 = بسمة
    .form-gender = f
name-3 = تامر
name-4 = جميلة
    .form-gender = f
name-5 = حسن
name-6 = خديجة
    .form-gender = f
name-7 = دينا
    .form-gender = f
name-8 = رامي
name-9 = زينب
    .form-gender = f
name-10 = سامي
name-11 = شيماء
    .form-gender = f
name-12 = صالح
name-13 = طارق
name-14 = عمر
name-15 = فاطمة
    .form-gender = f
name-16 = كريم
name-17 = ليلى
    .form-gender = f
name-18 = مريم
    .form-gender = f
name-19 = هدى
    .form-gender = f
name-20 = يوسف
