caption =
    { $count } { $count ->
        [one] ster
       *[other] sterren
    } in elke rij, elke kolom en elk gebied
apart = sterren raken elkaar nooit
line =
    { $line } heeft precies { $count } { $count ->
        [one] ster
       *[other] sterren
    }
region =
    het gebied bij { $cell } heeft precies { $count } { $count ->
        [one] ster
       *[other] sterren
    }
line-spread = { $line } heeft { $count } sterren, en in { $first } en { $second } past er maar één
region-spread = het gebied bij { $short } heeft { $count } sterren, en in het vierkant van { $first } tot en met { $second } past er maar één
two-lines = in { $lines } moeten { $count } sterren passen die elkaar niet raken
take-all =
    { $count ->
        [1] een gebied dat alleen in { $lines } plaats heeft, neemt
       *[other] { $count } gebieden die alleen in { $lines } plaats hebben, nemen
    } daar alle sterren
come-from =
    alle sterren van { $lines } moeten uit { $count ->
        [1] één gebied
       *[other] { $count } gebieden
    } komen
no-more = de gebieden die niet al hun sterren buiten { $lines } kwijt kunnen, nemen daar alle sterren
no-fewer = elk gebied moet zo veel mogelijk sterren in { $lines } zetten
overhang =
    de gebieden die vooral in { $lines } liggen, hebben erbuiten { $count ->
        [0] evenveel sterren als
       *[other]
            { $count } { $count ->
                [one] ster
               *[other] sterren
            } { $more ->
                [in] minder
               *[out] meer
            } dan
    } de andere gebieden erbinnen
put = zet een ster in { $places }
cross-out = streep { $places } door
no-touching = niet raken
count-the-stars = sterren tellen
region-in-a-line = gebied in een lijn
tight-fit = past maar net
crowding = gedrang
regions-in-a-band = gebieden in een strook
ins-and-outs = erin en erbuiten
room-in-a-band = plaats in een strook
two-lines-together = twee lijnen samen
