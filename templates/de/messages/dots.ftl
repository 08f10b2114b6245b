score =
    Schwarz hat { $black } { $black ->
        [one] Punkt
       *[other] Punkte
    } gefangen, Weiß { $white }.
score-after =
    Nach { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } hat Schwarz { $black } { $black ->
        [one] Punkt
       *[other] Punkte
    } gefangen, Weiß { $white }.
task =
    Schwarz fängt in { $moves ->
        [1] einem Zug
        [2] zwei Zügen
       *[3] drei Zügen
    }.
task-save =
    Rette { $count ->
        [one] den umrahmten Punkt
       *[other] die umrahmten Punkte
    } ({ $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }).
hint = Jage den weißen Punkt auf { $point }.
hint-reply = Gefangen wird der Punkt, mit dem Weiß antwortet.
hint-save = Finde den Zug, mit dem Weiß angreifen würde.
hint-not = Ein Punkt auf { $point } reicht nicht.
tries = Weiß versucht { $point }.
passes = Weiß kann nichts dagegen tun.
takes =
    Weiß spielt { $point } und fängt { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }.
captures =
    Schwarz spielt { $point } und fängt { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }.
threatens = Schwarz spielt { $point } und droht, auf { $threats } eine Kette zu schließen.
quiet = Schwarz spielt { $point }, einen stillen Zug, nach dem Weiß nicht mehr alles decken kann.
saves = Schwarz spielt { $point } und wehrt die Drohung { $threat } ab.
saves-first = Schwarz spielt { $point }, wo Weiß zu spielen drohte.
saves-by-capture = Schwarz spielt { $point }, fängt { $count } und wehrt so die Drohung { $threat } ab.
no-attack = Weiß hat keinen schnellen Angriff mehr.
attacks = Weiß greift auf { $point } an.
holds = Schwarz antwortet { $point } und bleibt frei.
idea-threat = Schwarz spielt { $point } und droht { $plans }. { $result }
idea-quiet = Schwarz spielt den stillen Zug { $point } und bereitet { $plans } vor. { $result }
result =
    Die gezeigte Zugfolge gewinnt { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }.
result-sacrifice =
    Schwarz opfert { $lost } { $lost ->
        [one] Punkt
       *[other] Punkte
    } und fängt { $count }.
if-captures =
    Versucht Weiß { $tries }, so fängt Schwarz mit { $point } { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }.
if-threatens = Versucht Weiß { $tries }, so folgt { $point }, und danach fängt Schwarz auf { $threats }.
best-defence = Am besten spielt Weiß Zug { $number } auf { $point } und verliert { $loss }.
best-gives-up = Am besten spielt Weiß Zug { $number } woanders und verliert nur { $loss }.
loss =
    { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }{ $lost ->
        [0] { "" }
       *[other] { " " }gegen { $lost }
    }
other-attacks = Danach beantwortet Schwarz { $pairs }.
pair = { $attack } mit { $answer }
not-closed = Nicht { $point }, denn auf { $gap } bleibt eine Lücke.
not-blocked = Nicht { $point }: Weiß blockiert auf { $reply }, und Schwarz gehen die Züge aus.
not-captured =
    Nicht { $point }: Weiß spielt { $reply } und fängt { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }.
not-in-time = Nicht { $point }: Weiß deckt auf { $reply }, und Schwarz gehen die Züge aus.
not-saved = Nicht { $point }: Nach { $line } fängt Weiß auf { $last }.
not-saved-at-all = Nicht { $point }: Weiß fängt auf { $last }.
black = Schwarz { $point }
white = Weiß { $point }
unlike-chains = Dort wählst du eine Kette; hier schließen sich alle.
unlike-houses = Dort fängt eine leere Kette nichts; hier ist sie ein Haus.
unlike-passing = Dort passt niemand; hier darf Weiß passen.
unlike-recapture = Dort kann ein gefangener Punkt befreit werden; hier bleibt er verloren.
unlike-grounding = Dort darfst du erden; hier nicht.
unlike-knight = Dort verbindet ein Rösselsprung; hier nicht.
unlike-torus = Dort sind die Ränder verbunden; hier nicht.
