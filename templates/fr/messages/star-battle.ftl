caption =
    { $count } { $count ->
        [one] étoile
       *[other] étoiles
    } par ligne, colonne et région
apart = les étoiles ne se touchent jamais
line =
    { $line } contient { $count } { $count ->
        [one] étoile
       *[other] étoiles
    }
region =
    la région en { $cell } contient { $count } { $count ->
        [one] étoile
       *[other] étoiles
    }
line-spread = { $line } contient { $count } étoiles, et une seule tient en { $first } et { $second }
region-spread = la région en { $short } contient { $count } étoiles, et une seule tient dans le carré de { $first } à { $second }
two-lines = il faut loger dans { $lines } un total de { $count } étoiles qui ne se touchent pas
take-all =
    { $count ->
        [1] une région qui n’a de place que dans { $lines } y prendra
       *[other] { $count } régions qui n’ont de place que dans { $lines } y prendront
    } toutes les étoiles
come-from =
    dans { $lines }, toutes les étoiles doivent venir { $count ->
        [1] d’une seule région
       *[other] de { $count } régions
    }
no-more = les régions qui ne peuvent pas loger toutes leurs étoiles ailleurs prendront toutes les étoiles dans { $lines }
no-fewer = chaque région doit mettre le plus d’étoiles possible dans { $lines }
overhang =
    les régions situées surtout dans { $lines } ont { $count ->
        [0] autant d’étoiles
       *[other]
            { $count } { $count ->
                [one] étoile
               *[other] étoiles
            } de { $more ->
                [in] moins
               *[out] plus
            }
    } dehors que les autres régions n’en ont dedans
put = mettre une étoile en { $places }
cross-out = barrer { $places }
no-touching = pas de contact
count-the-stars = compter les étoiles
region-in-a-line = région dans une rangée
tight-fit = place comptée
crowding = encombrement
regions-in-a-band = régions dans une bande
ins-and-outs = dedans et dehors
room-in-a-band = place dans une bande
two-lines-together = deux rangées ensemble
