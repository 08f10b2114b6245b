score =
    Zwart heeft { $black } { $black ->
        [one] stip
       *[other] stippen
    } gevangen en Wit { $white }.
score-after =
    Na { NUMBER($moves, useGrouping: 1) } { $moves ->
        [one] zet
       *[other] zetten
    } heeft Zwart { $black } { $black ->
        [one] stip
       *[other] stippen
    } gevangen en Wit { $white }.
task =
    Zwart vangt in { $moves ->
        [1] één zet
        [2] twee zetten
       *[3] drie zetten
    }.
task-save =
    Red de omkaderde { $count ->
        [one] stip
       *[other] stippen
    } ({ $moves } { $moves ->
        [one] zet
       *[other] zetten
    }).
hint = Val de witte stip op { $point } aan.
hint-reply = De stip waarmee Wit antwoordt, wordt gevangen.
hint-save = Zoek de zet waarmee Wit zou aanvallen.
hint-not = Een stip op { $point } is niet genoeg.
tries = Wit probeert { $point }.
passes = Wit kan er niets tegen doen.
takes =
    Wit speelt { $point } en vangt { $count } { $count ->
        [one] stip
       *[other] stippen
    }.
captures =
    Zwart speelt { $point } en vangt { $count } { $count ->
        [one] stip
       *[other] stippen
    }.
threatens = Zwart speelt { $point } en dreigt een ketting te sluiten op { $threats }.
quiet = Zwart speelt { $point }, een stille zet waarna Wit niet alles kan verdedigen.
saves = Zwart speelt { $point } en weert zo de dreiging { $threat } af.
saves-first = Zwart speelt { $point }, waar Wit dreigde te spelen.
saves-by-capture = Zwart speelt { $point }, vangt er { $count } en weert zo de dreiging { $threat } af.
no-attack = Wit heeft geen snelle aanval meer.
attacks = Wit valt aan op { $point }.
holds = Zwart antwoordt { $point } en blijft vrij.
idea-threat = Zwart speelt { $point } en dreigt { $plans }. { $result }
idea-quiet = Zwart speelt de stille zet { $point } en bereidt { $plans } voor. { $result }
result =
    De getoonde variant wint { $count } { $count ->
        [one] stip
       *[other] stippen
    }.
result-sacrifice =
    Zwart geeft { $lost } { $lost ->
        [one] stip
       *[other] stippen
    } op en vangt er { $count }.
if-captures = Probeert Wit { $tries }, dan vangt { $point } er { $count }.
if-threatens = Probeert Wit { $tries }, dan volgt { $point }, en daarna vangt { $threats }.
best-defence = De beste verdediging van Wit is zet { $number } op { $point }; dat kost { $loss }.
best-gives-up = Wit kan zet { $number } het best ergens anders spelen en verliest dan maar { $loss }.
loss =
    { $count } { $count ->
        [one] stip
       *[other] stippen
    }{ $lost ->
        [0] { "" }
       *[other] { " " }in ruil voor { $lost }
    }
other-attacks = Daarna beantwoordt Zwart { $pairs }.
pair = { $attack } met { $answer }
not-closed = Niet { $point }: dat laat een gat op { $gap }.
not-blocked = Niet { $point }: Wit blokkeert op { $reply } en Zwart komt zetten tekort.
not-captured =
    Niet { $point }: Wit speelt { $reply } en vangt { $count } { $count ->
        [one] stip
       *[other] stippen
    }.
not-in-time = Niet { $point }: Wit verdedigt op { $reply } en Zwart komt zetten tekort.
not-saved = Niet { $point }: na { $line } vangt Wit met { $last }.
not-saved-at-all = Niet { $point }: Wit vangt met { $last }.
black = Zwart { $point }
white = Wit { $point }
unlike-chains = Daar kies je één ketting; hier sluiten ze allemaal.
unlike-houses = Daar vangt een lege ketting niets; hier is het een huis.
unlike-passing = Daar mag niemand passen; hier mag Wit dat wel.
unlike-recapture = Daar kan een gevangen stip vrijkomen; hier blijft hij verloren.
unlike-grounding = Daar mag je aarden; hier niet.
unlike-knight = Daar is een paardensprong een schakel; hier niet.
unlike-torus = Daar zitten de randen aan elkaar; hier niet.
