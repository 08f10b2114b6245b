island =
    la isla de { FORM($cell, "at") } tiene exactamente { $count } { $count ->
        [one] puente
       *[other] puentes
    }
falls-short = el { $count } de { FORM($cell, "at") } no puede recibir bastantes puentes de sus otras vecinas
all-joined = ningún grupo de islas puede quedar sin salida
pair-cut-off = las islas de { $first } y { $second } no pueden quedar separadas del resto
group-cut-off = la isla de { FORM($short, "at") } no puede cerrar un grupo de { $count } islas separado del resto
needs-a-first = no hay segundo puente sin un primero
never-cross = los puentes nunca se cruzan
draw-one = trazar un puente de { $first } a { $second }
draw-two = trazar dos puentes de { $first } a { $second }
none = descartar todo puente de { $first } a { $second }
no-second = descartar un segundo puente de { $first } a { $second }
first = el puente de { $first } a { $second }
second = el segundo puente de { $first } a { $second }
count-the-bridges = contar los puentes
at-least-one = al menos uno
lonely-pair = pareja aislada
only-way-out = única salida
closed-group = grupo cerrado
