topic = { $topic }.
ways =
    Die Wörter stehen { $grade ->
        [easy] waagerecht und senkrecht
        [medium] waagerecht, senkrecht und schräg
       *[hard] in allen Richtungen, auch rückwärts
    }.
hint = Ein Wort hat { $count } Buchstaben und beginnt in Zeile { $row }.
secret = Zeile für Zeile gelesen ergeben die ersten { $count } übrigen Buchstaben eine Botschaft { $lengths }.
message = Botschaft
answer = Botschaft: { $message }
example-1 = Uhu
example-2 = Igel
example-3 = Wolf
example-4 = Hase
