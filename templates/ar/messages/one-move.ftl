task = يلعب { $player } ويفوز.
hint =
    يحتاج الفوز إلى { $count ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }. جرب { $moves }.
plays = يلعب { $player } في { $move }.
    .supposed = لنفترض أن { $player } لعب في { $move }.
draws = يرسم { $player } الخط { $move }.
    .supposed = لنفترض أن { $player } رسم الخط { $move }.
shades = يظلل { $player } المنطقة { $move }.
    .supposed = لنفترض أن { $player } ظلل المنطقة { $move }.
others-draw = أفضل النقلات الأخرى لا تحقق إلا التعادل: { $moves }.
others-lose = أي نقلة أخرى تخسر.
may-go-on = قد يستمر اللعب هكذا: { $turns }.
turn = { $player } في { $move }
fork = هذا يهدد في { $moves } معا، ولا يمكن صد إلا تهديد واحد.
tic-tac-toe = هكذا تكتمل ثلاث علامات على خط واحد.
hex = اتصلت حافتا الأسود.
sim = أي خط الآن يكمل مثلثا للمتقطع.
domineering = لم يبق مكان للأفقي.
cram = لم يبق مكان للثاني.
notakto = أي X يكتبها الثاني الآن تغلق الشبكة الأخيرة.
col = لم تبق منطقة للفاتح.
