count =
    w pokoju z polem { $cell } { $count ->
        [0] nie ma zamalowanych pól
        [one] jest dokładnie jedno zamalowane pole
        [few] są dokładnie { $count } zamalowane pola
        [many] jest dokładnie { $count } zamalowanych pól
       *[other] jest dokładnie { $count } zamalowanych pól
    }
packed =
    w pokoju z polem { $cell } trzeba zamalować { $count } { $count ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pól
    } bez wspólnych boków
cases = zgadzają się w tym wszystkie układy pokoju z polem { $cell }, które przeszły próbę
line = biały pas od { $first } do { $second } przeciąłby dwie ściany
count-the-room = liczenie w pokoju
every-other-cell = co drugie pole
three-rooms = nigdy dwie ściany
tight-room = ciasny pokój
case-by-case = przypadek po przypadku
