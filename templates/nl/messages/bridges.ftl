island =
    het eiland in { $cell } heeft precies { $count } { $count ->
        [one] brug
       *[other] bruggen
    }
falls-short = de { $count } in { $cell } krijgt niet genoeg bruggen van zijn andere buren
all-joined = geen groep eilanden mag zonder uitweg raken
pair-cut-off = de eilanden in { $first } en { $second } mogen niet van de rest worden afgesloten
group-cut-off = het eiland in { $short } mag geen groep van { $count } eilanden afmaken die los van de rest ligt
needs-a-first = zonder eerste brug is er geen tweede
never-cross = bruggen kruisen elkaar nooit
draw-one = teken een brug van { $first } naar { $second }
draw-two = teken twee bruggen van { $first } naar { $second }
none = sluit een brug van { $first } naar { $second } uit
no-second = sluit een tweede brug van { $first } naar { $second } uit
first = de brug van { $first } naar { $second }
second = de tweede brug van { $first } naar { $second }
count-the-bridges = bruggen tellen
at-least-one = minstens één
lonely-pair = eenzaam paar
only-way-out = enige uitweg
closed-group = gesloten groep
