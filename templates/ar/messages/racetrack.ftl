driver = السائق
moves = النقلات
par =
    الرقم القياسي: { $count ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }. لا تكتمل دورة بأقل من ذلك.
lap =
    دورة ممكنة في { $count ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }.
hint =
    في دورتنا، طول أطول نقلة { $count ->
        [one] مربع واحد
        [two] مربعان
        [few] { $count } مربعات
        [many] { $count } مربعا
       *[other] { $count } مربع
    } أفقيا أو رأسيا.
