topic = { $topic }.
ways =
    Words run { $grade ->
        [easy] across and down
        [medium] across, down and on a slant
       *[hard] in every direction, backwards too
    }.
hint = A word of { $count } letters starts in row { $row }.

# $lengths is like (4, 3): the letters in each word of the message.
secret = Read row by row, the first { $count } unused letters spell a message { $lengths }.
message = Message
answer = Message: { $message }

## The short words in the example. puzzles/word-search.md names them too.

example-1 = owl
example-2 = frog
example-3 = wolf
example-4 = seal
