count =
    de pijl in { $cell } wijst naar { $count ->
        [0] geen enkel zwart vakje
        [one] precies één zwart vakje
       *[other] precies { $count } zwarte vakjes
    }
packed = bij de pijl in { $cell } moeten { $count } zwarte vakjes passen die geen zijde delen
clue = het getal in { $cell } is niet zwart en ligt niet op de lus
not-both = { $cell } kan niet tegelijk zwart zijn en op de lus liggen
one-or-other = { $cell } is zwart, of er gaat één lijn in en één lijn uit
dead-end = door een zwart vakje naast { $cell } zou het daar doodlopen
draw = trek een lijn { $places }
cross = zet een kruisje { $places }
edge = tussen { $first } en { $second }
way = de weg van { $first } naar { $second }
count-along-the-arrow = langs de pijl tellen
loop-or-shade = lus of zwart
no-dead-end = niet doodlopen
every-other-cell = om en om
one-step-ahead = één stap vooruit
