plays = يلعب { $player } في { $cells }.
walls =
    { $count ->
        [one] فيقوم جدار في { $cells }.
        [two] فيقوم جداران في { $cells }.
       *[other] فتقوم جدران في { $cells }.
    }
joins = هذا يعيد وصل { $cells } بالقاعدة.
cuts = هذا يعزل { $cells } عن قاعدة الخصم.
