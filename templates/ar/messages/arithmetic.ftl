hint-row = في الصف { $number } فراغ واحد فقط، فابدأ به.
hint-column = في العمود { $number } فراغ واحد فقط، فابدأ به.
remainder = { $quotient } R { $remainder }
left-over = R { $remainder }
hint-division = في المسألة 1، اسأل أولا: كم مرة يتكرر { $divisor } في { $part }؟
gap-left =
    في المسألة 1، { $operation ->
        [add] اطرح العدد الثاني من الناتج.
        [subtract] اجمع العدد الثاني مع الناتج.
        [multiply] اقسم الناتج على العدد الثاني.
       *[divide] اضرب الناتج في العدد الثاني.
    }
gap-right =
    في المسألة 1، { $operation ->
        [add] اطرح العدد الأول من الناتج.
        [subtract] اطرح الناتج من العدد الأول.
        [multiply] اقسم الناتج على العدد الأول.
       *[divide] اقسم العدد الأول على الناتج.
    }
times = ×
divided-by = ÷
long-division = bracket
