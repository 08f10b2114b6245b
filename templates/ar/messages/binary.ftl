repeats = في هذا اللغز يجوز أن يتطابق صفان أو عمودان.
given = قيمة { $short } معطاة
half =
    يخصص { $line } لكل رقم { $count ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    } فقط
not-alike = لا يجوز أن تتماثل الخانات كلها من { $first } إلى { $second }
one-to-come = آخر { $digit } في { $line } لازم للخانات من { $first } إلى { $second } حتى لا تتماثل كلها
few-ways =
    يحتاج { $line } إلى { $count ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    } لكل رقم دون ثلاثة أرقام متماثلة متتالية
no-copy = يجب أن يختلف { $line } عن { $other }
write-1 = كتابة 1 في { $places }
write-0 = كتابة 0 في { $places }
no-three-alike = لا ثلاثة متماثلة
half-and-half = نصف ونصف
the-last-one = الرقم الأخير
every-way = كل الاحتمالات
no-twins = لا توائم
