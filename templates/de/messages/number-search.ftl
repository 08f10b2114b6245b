ways =
    Die Zahlen stehen { $grade ->
        [easy] waagerecht und senkrecht.
        [medium] waagerecht, senkrecht und schräg. Vorsicht vor ähnlichen Zahlen!
       *[hard] in allen Richtungen, auch rückwärts. Vorsicht vor ähnlichen Zahlen!
    }
hint = { $number } beginnt in Zeile { $row }.
