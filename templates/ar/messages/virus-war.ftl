marks = العلامات
walls = الجدران
bases = القواعد
crosses = علامات X
rings = الحلقات
triangles = المثلثات
squares = المربعات
