bottom = Em baixo
