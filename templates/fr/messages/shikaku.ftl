needs-room =
    { $count ->
        [0] le « ? » en { $cell } a besoin d’un rectangle
        [1] le 1 en { $cell } n’a besoin que de sa case
       *[other] le { $count } en { $cell } a besoin de place pour { $count } cases
    }
must-reach = un rectangle doit atteindre la case { $cell }
no-overlap = les rectangles ne se chevauchent jamais
draw = tracer { $places }
rectangle = le rectangle de { $first } à { $second }
only-one-fit = une seule position
only-one-reaches = un seul y arrive
blocking = blocage
