hint = De getallen in de hokjes zijn samen { $count }.
