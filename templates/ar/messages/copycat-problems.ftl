hint = الحرف { $number } ({ $letter }) من نصيب { $dot }.
only = لا يستطيع السير نحو { $letter } إلا { $dot }.
several = يستطيع كل من { $dots } السير نحو { $letter }.
alike = يؤدي كل من { $dots } إلى الرسم نفسه؛ اختر { $dot }.
so = إذن هو { $dot }.
stuck-next =
    إذا { $where ->
        [hint] أخذه
       *[step] سار
    } { $dot } فلن يستطيع أي مسار أخذ الحرف { $number } ({ $letter }).
stuck-by =
    إذا { $where ->
        [hint] أخذه
       *[step] سار
    } { $dot } انسدت كل الطرق عند الحرف { $number } ({ $letter }) أو قبله.
stuck-later =
    إذا { $where ->
        [hint] أخذه
       *[step] سار
    } { $dot } انسدت المسارات، ولكن بعد خطوات كثيرة.
