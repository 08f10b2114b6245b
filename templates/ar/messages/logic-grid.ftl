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
pair =
    { FORM($other, "kind") ->
        [name] { $other } و{ $one }
       *[other] { $one } و{ $other }
    } شخصان، أحدهما { $does } والآخر { $second }.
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
    .form-kind = name
name-2 = بسمة
    .form-kind = name
    .form-gender = f
name-3 = تامر
    .form-kind = name
name-4 = جميلة
    .form-kind = name
    .form-gender = f
name-5 = حسن
    .form-kind = name
name-6 = خديجة
    .form-kind = name
    .form-gender = f
name-7 = دينا
    .form-kind = name
    .form-gender = f
name-8 = رامي
    .form-kind = name
name-9 = زينب
    .form-kind = name
    .form-gender = f
name-10 = سامي
    .form-kind = name
name-11 = شيماء
    .form-kind = name
    .form-gender = f
name-12 = صالح
    .form-kind = name
name-13 = طارق
    .form-kind = name
name-14 = عمر
    .form-kind = name
name-15 = فاطمة
    .form-kind = name
    .form-gender = f
name-16 = كريم
    .form-kind = name
name-17 = ليلى
    .form-kind = name
    .form-gender = f
name-18 = مريم
    .form-kind = name
    .form-gender = f
name-19 = هدى
    .form-kind = name
    .form-gender = f
name-20 = يوسف
    .form-kind = name
