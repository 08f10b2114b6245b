hint = L’ombra della prima figura è la numero { $place }, contando dall’alto.
