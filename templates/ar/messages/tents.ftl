line =
    { $count ->
        [0] لا خيام في { $line }
       *[other]
            { $line } فيه { $count ->
                [one] خيمة واحدة
                [two] خيمتان
                [few] { $count } خيام
                [many] { $count } خيمة
               *[other] { $count } خيمة
            }
    }
tree = الشجرة في { $cell } تحتاج إلى خيمة خاصة بها
tent = أي خيمة في { $short } تحتاج إلى شجرة خاصة بها
beside-a-tree = الخيمة تكون بجانب شجرة
apart = الخيام لا تتلامس
just-room =
    يجب وضع { $count ->
        [one] خيمة واحدة
        [two] خيمتين
        [few] { $count } خيام
        [many] { $count } خيمة
       *[other] { $count } خيمة
    } في { $line } دون تجاور
touches-next =
    يجب أن يبقى في { $line } مكان لنصب { $count ->
        [one] خيمة واحدة
        [two] خيمتين
        [few] { $count } خيام
        [many] { $count } خيمة
       *[other] { $count } خيمة
    } دون ملامسة خيمة أخرى
total = عدد الخيام كعدد الأشجار، وهو { $count }
corner = المكانان الباقيان لخيمة الشجرة في { $cell } يلامسان خانة واحدة
pitch = نصب خيمة في { $places }
cross-out = شطب { $places }
pair = ربط الشجرة في { $first } بخيمة في { $second }
count-the-tents = عد الخيام
no-touching = لا تلامس
a-tent-for-each-tree = خيمة لكل شجرة
packed-line = خط مزدحم
corner-of-a-tree = زاوية الشجرة
the-next-line = الخط المجاور
count-the-trees = عد الأشجار
