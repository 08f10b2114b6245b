hint = De schaduw van het bovenste plaatje is nummer { $place }, van boven geteld.
