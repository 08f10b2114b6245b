figures = { $hour }:{ $minute }
separator = :
oclock = godzina
    .below = { FORM($hour, "hour") }
quarter-past = kwadrans po
    .below = { FORM($hour, "of-hour") }
half-past = wpół do
    .below = { FORM($next, "of-hour") }
quarter-to = za kwadrans
    .below = { FORM($next, "hour") }
past = { $minutes } po
    .below = { FORM($hour, "of-hour") }
to = za { $minutes }
    .below = { FORM($next, "hour") }
minutes-past = { $minutes }
    .below =
        { $count ->
            [one] minuta
            [few] minuty
            [many] minut
           *[other] minut
        } po { FORM($hour, "of-hour") }
minutes-to =
    za { $count ->
        [one] jedną
       *[other] { $minutes }
    }
    .below =
        { $count ->
            [one] minutę
            [few] minuty
            [many] minut
           *[other] minut
        } { FORM($next, "hour") }
number =
    { $number ->
        [1] jedna
        [2] dwie
        [3] trzy
        [4] cztery
        [5] pięć
        [6] sześć
        [7] siedem
        [8] osiem
        [9] dziewięć
        [10] dziesięć
        [11] jedenaście
        [12] dwanaście
        [13] trzynaście
        [14] czternaście
        [15] piętnaście
        [16] szesnaście
        [17] siedemnaście
        [18] osiemnaście
        [19] dziewiętnaście
        [20] dwadzieścia
        [21] dwadzieścia jeden
        [22] dwadzieścia dwie
        [23] dwadzieścia trzy
        [24] dwadzieścia cztery
        [25] dwadzieścia pięć
        [26] dwadzieścia sześć
        [27] dwadzieścia siedem
        [28] dwadzieścia osiem
        [29] dwadzieścia dziewięć
       *[30] trzydzieści
    }
    .form-hour =
        { $number ->
            [1] pierwsza
            [2] druga
            [3] trzecia
            [4] czwarta
            [5] piąta
            [6] szósta
            [7] siódma
            [8] ósma
            [9] dziewiąta
            [10] dziesiąta
            [11] jedenasta
           *[12] dwunasta
        }
    .form-of-hour =
        { $number ->
            [1] pierwszej
            [2] drugiej
            [3] trzeciej
            [4] czwartej
            [5] piątej
            [6] szóstej
            [7] siódmej
            [8] ósmej
            [9] dziewiątej
            [10] dziesiątej
            [11] jedenastej
           *[12] dwunastej
        }
hint-read =
    Na zegarze 1 krótka wskazówka { $minute ->
        [0] wskazuje dokładnie { $hour }
       *[other] minęła { $hour }, ale nie doszła jeszcze do { $next }
    }.
hint-draw =
    Na zegarze 1 narysuj krótką wskazówkę { $minute ->
        [0] dokładnie na { $hour }
       *[other] między { $hour } a { $next }
    }.
