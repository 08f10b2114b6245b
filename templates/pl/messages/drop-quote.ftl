hint = Jeden z wyrazów to { $word }.
example = CZAS NA OBIAD
