targets =
    Dobrze: { $good } { $good ->
        [one] słowo
        [few] słowa
        [many] słów
       *[other] słów
    }. Bardzo dobrze: { $better }. Świetnie: { $best }.
total =
    { $count } { $count ->
        [one] słowo
        [few] słowa
        [many] słów
       *[other] słów
    }
hint = Słowo z dziewięciu liter zaczyna się od { $letters }.
