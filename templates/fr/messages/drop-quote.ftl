hint = L’un des mots est { $word }.
example = IL FAIT BEAU
