topic = { $topic }.
ways =
    De woorden lopen { $grade ->
        [easy] naar rechts en omlaag
        [medium] naar rechts, omlaag en schuin
       *[hard] alle kanten op, ook achterstevoren
    }.
hint = Een woord van { $count } letters begint in rij { $row }.
secret = Rij voor rij gelezen vormen de eerste { $count } ongebruikte letters een boodschap { $lengths }.
message = Boodschap
answer = Boodschap: { $message }
example-1 = uil
example-2 = wolf
example-3 = haas
example-4 = slak
