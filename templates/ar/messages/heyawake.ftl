count =
    { $count ->
        [0] لا خانات مظللة في الغرفة عند { $cell }
       *[other]
            الغرفة عند { $cell } فيها { $count ->
                [one] خانة مظللة واحدة
                [two] خانتان مظللتان
                [few] { $count } خانات مظللة
                [many] { $count } خانة مظللة
               *[other] { $count } خانة مظللة
            } بالضبط
    }
packed =
    الغرفة عند { $cell } يجب أن تسع { $count ->
        [one] خانة مظللة واحدة
        [two] خانتين مظللتين
        [few] { $count } خانات مظللة
        [many] { $count } خانة مظللة
       *[other] { $count } خانة مظللة
    } دون تلامس
cases = كل طرق ملء الغرفة عند { $cell } التي تصمد أمام التجربة تتفق على ذلك
line = أي خط أبيض من { $first } إلى { $second } سيعبر جدارين
count-the-room = عد خانات الغرفة
every-other-cell = خانة وخانة
three-rooms = لا تعبر جدارين
tight-room = غرفة ضيقة
case-by-case = حالة بحالة
