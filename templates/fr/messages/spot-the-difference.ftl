hint = Cherches-en { $left } dans la moitié gauche et { $right } dans la moitié droite.
