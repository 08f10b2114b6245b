count =
    de kamer bij { $cell } heeft { $count ->
        [0] geen zwarte vakjes
        [one] precies één zwart vakje
       *[other] precies { $count } zwarte vakjes
    }
packed = in de kamer bij { $cell } moeten { $count } zwarte vakjes passen die geen zijde delen
cases = alle invullingen van de kamer bij { $cell } die een proef doorstaan, zijn het hierover eens
line = een witte strook van { $first } tot en met { $second } zou door twee muren gaan
count-the-room = de kamer tellen
every-other-cell = om en om
three-rooms = nooit twee muren
tight-room = een krappe kamer
case-by-case = geval voor geval
