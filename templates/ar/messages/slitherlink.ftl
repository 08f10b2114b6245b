sides =
    حول العدد { $count } في { $cell } { $count ->
        [0] لا توجد خطوط
        [1] خط واحد بالضبط
        [2] خطان بالضبط
        [3] ثلاثة خطوط بالضبط
       *[4] أربعة خطوط
    }
cornered-3 = العدد 3 في { $cell } يأخذ ضلعي الزاوية المسدودة كليهما
cornered-1 = العدد 1 في { $cell } لا يأخذ أيا من ضلعي الزاوية المسدودة
meets-3 = الخط الذي يبلغ زاوية العدد 3 في { $cell } يدخلها ويأخذ الضلعين البعيدين
meets-1 = الخط الذي لا بد أن يدخل زاوية العدد 1 في { $cell } يترك الضلعين البعيدين فارغين
past = خطوط العدد { $count } في { $cell } يجب أن تتابع سيرها من زواياه
threes = العدد 3 في كل من { $first } و{ $second } يحتاج إلى أضلاعه البعيدة
dot =
    النقطة { $corner ->
        [top-left] العليا اليسرى
        [top-right] العليا اليمنى
        [bottom-left] السفلى اليسرى
       *[bottom-right] السفلى اليمنى
    } لخانة { $short }
draw = رسم خط { $places }
cross = وضع علامة × { $places }
above = فوق { $short }
below = تحت { $short }
left-of = يسار { $short }
right-of = يمين { $short }
the-side = الضلع الواقع { $side }
count-the-sides = عد الأضلاع
clue-in-a-corner = عدد في زاوية
around-a-clue = حول العدد
two-threes = خانتان فيهما 3
line-meets-a-clue = خط يلتقي عددا
