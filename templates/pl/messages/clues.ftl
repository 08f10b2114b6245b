step = { $lead }, { $outcomes }.
no-fit = { $lead }, do { $cells } nic nie pasuje
no-signs = Znaków nie podano: w klatce może być dodawanie, odejmowanie, mnożenie lub dzielenie.
sum = skoro suma wynosi { $target }
difference = skoro różnica wynosi { $target }
product = skoro iloczyn wynosi { $target }
quotient = skoro iloraz wynosi { $target }
any-sign = skoro jakieś działanie ma dać { $target }
one-cell = skoro klatka ma tylko jedno pole
across = skoro suma w poziomie wynosi { $target }
down = skoro suma w pionie wynosi { $target }
less-than = skoro cyfra w { $first } jest mniejsza niż w { $second }
left-over = skoro suma { FORM($zone, "in") } wynosi { $total }, a po odjęciu klatek na { $cells } zostaje { $rest }
towers =
    skoro { $side ->
        [top] w kolumnie { $number } z góry
        [bottom] w kolumnie { $number } z dołu
        [left] w rzędzie { $number } z lewej
       *[right] w rzędzie { $number } z prawej
    } widać { $count } { $count ->
        [one] wieżę
        [few] wieże
        [many] wież
       *[other] wież
    }
must-be = w { $cells } musi być { $digits }
can-only-be = w { $cells } może być tylko { $digits }
cannot-be = w { $cells } nie może stać { $digits }
outcomes = { $before }; { $next }
claim =
    klatka z polem { $cage } potrzebuje { $count ->
        [1] cyfry
       *[other] cyfr
    } { $digits } { FORM($house, "in") }, więc w pozostałych polach tam { $count ->
        [1] jej
       *[other] ich
    } nie ma.
