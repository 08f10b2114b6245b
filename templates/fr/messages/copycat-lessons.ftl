call = Le joueur { $player } annonce { $way } et prolonge le chemin { $own }. Le joueur { $other } suit avec { $theirs }.
last-call = Le joueur { $player } annonce { $way } et prolonge le chemin { $own }. Le joueur { $other } ne peut pas suivre : il est éliminé.
closed = Le joueur { $player } ne peut plus aller vers { $ways }.
