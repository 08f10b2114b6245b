hint = Een van de woorden is { $word }.
example = KOM MAAR ETEN
