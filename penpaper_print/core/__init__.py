"""What every other layer stands on: errors, limits, random numbers, names, units."""
