clues = التعريفات
look = انظر وانطق
try = المحاولة { $number }
comes-last = الكلمة الأخيرة هي «{ $word }».
first-is = الكلمة 1 هي «{ $word }».
goes-with = «{ $word }» تناسب الرقم { $number }.
