one-each = une case ne contient qu’un nombre
fits = la case { $cell } a besoin d’un nombre dont la région y tienne
only = une seule taille de région peut atteindre la case { $cell } ou y tenir
grows = une région de { $number } n’a plus qu’une façon de grandir
grows-at = la région du { $count } en { $short } n’a plus qu’une façon de grandir
needs =
    une région de { $number } a besoin de place pour { $number } { $number ->
        [one] case
       *[other] cases
    }
too-big =
    { $number ->
        [1] deux 1 ne peuvent pas avoir de côté commun
       *[other] une région de { $number } ne peut pas dépasser { $number } cases
    }
no-room = la place manque pour une si grande région
unequal = deux régions de même taille ne peuvent pas avoir de côté commun
write = écrire { $number } en { $places }
large = mettre { $places } dans une région de plus de { $number } cases
one-way-to-grow = une seule façon de grandir
room-to-grow = place pour grandir
only-one-number = un seul nombre
