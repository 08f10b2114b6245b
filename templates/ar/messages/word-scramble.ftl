topic = الموضوع: { $topic }.
clues = التعريفات
word-bank = بنك الكلمات
hint = الكلمة { $number } تبدأ بـ «{ $letters }».
