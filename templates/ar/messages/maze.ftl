hint =
    في منتصفه، يمر الطريق قرب { $part ->
        [top-left] أعلى اليسار
        [top] الأعلى
        [top-right] أعلى اليمين
        [left] اليسار
        [right] اليمين
        [bottom-left] أسفل اليسار
        [bottom] الأسفل
        [bottom-right] أسفل اليمين
       *[middle] الوسط
    }.
dead-end =
    عند الخانة { $number } من الطريق، تجاوز ممرا مسدودا عمقه { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }.
length =
    طول الطريق { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }.
