brown = castanho
grey = cinzento
