hint = Zoek er { $left } in de linkerhelft en { $right } in de rechterhelft.
