hint = Les nombres des cases font { $count } en tout.
