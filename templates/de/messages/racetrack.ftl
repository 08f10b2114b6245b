driver = Name
moves = Züge
par = Rekord: { $count } Züge. Mit weniger geht es nicht.
lap = Eine mögliche Runde in { $count } Zügen.
hint = In unserer Runde geht der längste Zug { $count } Kästchen weit, waagerecht oder senkrecht.
