caption =
    { $count ->
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $count } نجوم
        [many] { $count } نجمة
       *[other] { $count } نجمة
    } في كل صف وعمود ومنطقة
apart = النجوم لا تتلامس
line =
    { $line } فيه { $count ->
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $count } نجوم
        [many] { $count } نجمة
       *[other] { $count } نجمة
    }
region =
    المنطقة عند { $cell } فيها { $count ->
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $count } نجوم
        [many] { $count } نجمة
       *[other] { $count } نجمة
    }
line-spread =
    يحتاج { $line } إلى { $count ->
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $count } نجوم
        [many] { $count } نجمة
       *[other] { $count } نجمة
    }، ولا مكان في { $first } و{ $second } إلا لواحدة
region-spread =
    المنطقة عند { $short } فيها { $count ->
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $count } نجوم
        [many] { $count } نجمة
       *[other] { $count } نجمة
    }، ولا يسع المربع من { $first } إلى { $second } إلا واحدة
two-lines =
    يجب وضع { $count ->
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $count } نجوم
        [many] { $count } نجمة
       *[other] { $count } نجمة
    } في { $lines } دون تلامس
take-all =
    كل نجوم { $lines } من نصيب { $count ->
        [one] منطقة واحدة
        [two] منطقتين
        [few] { $count } مناطق
        [many] { $count } منطقة
       *[other] { $count } منطقة
    } بلا مكان آخر
come-from =
    كل نجوم { $lines } يجب أن تأتي من { $count ->
        [one] منطقة واحدة
        [two] منطقتين
        [few] { $count } مناطق
        [many] { $count } منطقة
       *[other] { $count } منطقة
    }
no-more = المناطق التي لا تجد مكانا لكل نجومها خارج { $lines } ستأخذ كل النجوم هناك
no-fewer = يجب أن تضع كل منطقة أكبر عدد ممكن من نجومها في { $lines }
overhang =
    المناطق الواقع معظمها في { $lines } عدد نجومها في الخارج { $count ->
        [0] يساوي
       *[other]
            { $more ->
                [in] يقل بمقدار { $count } عن
               *[out] يزيد بمقدار { $count } على
            }
    } عدد نجوم المناطق الأخرى في الداخل
put = وضع نجمة في { $places }
cross-out = شطب { $places }
no-touching = لا تلامس
count-the-stars = عد النجوم
region-in-a-line = منطقة في خط
tight-fit = مكان ضيق
crowding = التزاحم
regions-in-a-band = مناطق في شريط
ins-and-outs = الداخل والخارج
room-in-a-band = مكان في شريط
two-lines-together = خطان معا
