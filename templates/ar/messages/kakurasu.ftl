lacks =
    { $count ->
        [0] اكتمل مجموع { $line }
       *[other] لا ينقص { $line } إلا { $count }
    }
short =
    لن يبلغ { $line } المجموع { $count } { $spare ->
        [0] إلا بكل خاناته الباقية
       *[other] إذا خسر خانة قيمتها أكبر من { $spare }
    }
ways = يجب أن يبلغ { $line } المجموع { $count } بالضبط
shade = تظليل { $places }
cross = شطب { $places }
too-much = أكثر من اللازم
cannot-do-without = لا غنى عنها
every-way = كل الطرق إلى المجموع
