sports = desportos
