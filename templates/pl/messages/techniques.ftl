when-stuck = Gdy utkniesz, poszukaj { $pattern } (metoda „{ $technique }”); to pomoże w polu { $cell }.
hidden-single = ukryty singiel
naked-single = jawny singiel
locked-candidates = zablokowani kandydaci
    .look-for =
        { $symbol ->
            [letter] litery, która
            [shape] figury, która
            [picture] obrazka, który
           *[digit] cyfry, która
        } w rzędzie, kolumnie lub bloku może stać tylko w części wspólnej z innym
common-neighbour = wspólny sąsiad
    .look-for = pola wykluczanego przez każde z pozostałych miejsc jakiejś cyfry
neighbouring-pair = sąsiednia para
    .look-for = dwóch pól, które muszą się różnić i mają do wyboru te same dwie cyfry
naked-pair = jawna para
    .look-for =
        dwóch pól, na które przypadają te same { $symbol ->
            [letter] dwie litery
            [shape] dwie figury
            [picture] dwa obrazki
           *[digit] dwie cyfry
        }
naked-triple = jawna trójka
    .look-for =
        trzech pól, na które przypadają te same trzy { $symbol ->
            [letter] litery
            [shape] figury
            [picture] obrazki
           *[digit] cyfry
        }
hidden-pair = ukryta para
    .look-for =
        dwóch { $symbol ->
            [letter] liter
            [shape] figur
            [picture] obrazków
           *[digit] cyfr
        }, które pasują tylko do tych samych dwóch pól
hidden-triple = ukryta trójka
    .look-for =
        trzech { $symbol ->
            [letter] liter
            [shape] figur
            [picture] obrazków
           *[digit] cyfr
        }, które pasują tylko do tych samych trzech pól
x-wing = X-wing
    .look-for =
        { $symbol ->
            [letter] litery, której
            [shape] figury, której
            [picture] obrazka, którego
           *[digit] cyfry, której
        } miejsca w dwóch liniach tworzą prostokąt
swordfish = miecznik
    .look-for =
        { $symbol ->
            [letter] litery, której
            [shape] figury, której
            [picture] obrazka, którego
           *[digit] cyfry, której
        } miejsca w trzech liniach leżą na trzech liniach poprzecznych
xy-wing = XY-wing
    .look-for =
        pola z dwiema możliwościami, z których każda wymusza w pobliżu { $symbol ->
            [letter] tę samą literę
            [shape] tę samą figurę
            [picture] ten sam obrazek
           *[digit] tę samą cyfrę
        }
xyz-wing = XYZ-wing
    .look-for =
        pola z trzema możliwościami, z których każda wyklucza w pobliżu { $symbol ->
            [letter] tę samą literę
            [shape] tę samą figurę
            [picture] ten sam obrazek
           *[digit] tę samą cyfrę
        }
one-digit-chain =
    łańcuch { $symbol ->
        [letter] jednej litery
        [shape] jednej figury
        [picture] jednego obrazka
       *[digit] jednej cyfry
    }
    .look-for =
        ciągu miejsc „albo–albo” dla { $symbol ->
            [letter] jednej litery
            [shape] jednej figury
            [picture] jednego obrazka
           *[digit] jednej cyfry
        }
short-chain = krótki łańcuch
    .look-for = krótkiego ciągu wyborów „albo–albo”
chain = łańcuch
    .look-for = ciągu wyborów „albo–albo”
long-chain = długi łańcuch
    .look-for = długiego ciągu wyborów „albo–albo”
one-cell-left-over = jedno pole reszty
    .look-for = rzędów, kolumn lub bloku pokrytych całymi klatkami poza jednym polem
cells-left-over = pola reszty
    .look-for = rzędów, kolumn lub bloku pokrytych całymi klatkami poza kilkoma polami
cage-combinations = kombinacje w klatce
cage-pair = para w klatce
cage-arrangements = układy w klatce
    .look-for = dużej klatki, do której twoje notatki pasują tylko na kilka sposobów
cage-claim = cyfra klatki
    .look-for = cyfry, bez której klatka się nie obejdzie, więc nie ma jej w polach w tej samej linii
sign = znak
edge-clue = liczba przy brzegu
last-towers = ostatnie wieże
line-of-sight = linia wzroku
    .look-for = liczby, którą przy zbudowanych już wieżach da się uzyskać tylko na kilka sposobów
line-arrangements = układy w linii
    .look-for = liczby, którą według twoich notatek da się uzyskać tylko na kilka sposobów
fitting-combinations = pasujące kombinacje
    .look-for = sumy, której część kombinacji wykluczają twoje notatki
cage-triple = trójka w klatce
    .look-for = klatki, której trzy ostatnie pola da się wypełnić tylko na kilka sposobów
run-combinations = kombinacje w odcinku
run-pair = para w odcinku
run-triple = trójka w odcinku
    .look-for = odcinka, którego trzy ostatnie pola da się wypełnić tylko na kilka sposobów
run-arrangements = układy w odcinku
    .look-for = długiego odcinka, do którego twoje notatki pasują tylko na kilka sposobów
