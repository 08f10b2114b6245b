lacks =
    { $line } { $count ->
        [0] heeft zijn totaal al
       *[other] heeft er nog maar { $count } nodig
    }
short =
    { $line } haalt de { $count } niet { $spare ->
        [0] zonder alle overgebleven vakjes
       *[other] als er een vakje afvalt dat meer dan { $spare } waard is
    }
ways = { $line } moet precies op { $count } uitkomen
shade = kleur { $places }
cross = streep { $places } door
too-much = te veel
cannot-do-without = onmisbaar
every-way = alle wegen naar het totaal
