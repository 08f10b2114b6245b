task = دورك: اضمن لنفسك العود الأخير.
hint = خذ من الصف { $row }.
winner = الفائز
loser = الخاسر
takes = يأخذ { $player } { $move }.
    .supposed = لنفترض أن { $player } أخذ { $move }.
move =
    { $count ->
        [one] عودا واحدا
        [two] عودين
        [few] { $count } أعواد
        [many] { $count } عودا
       *[other] { $count } عود
    } من الصف { $row }
last-stick = هذا هو العود الأخير.
pairs = صارت الصفوف { $rows }: أزواج متساوية، فقلد كل نقلة.
bundles = صارت الصفوف { $rows }: لكل حزمة توأم.
