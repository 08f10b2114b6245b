topic = Temat: { $topic }.
clues = Opisy
word-bank = Wyrazy do wyboru
hint = Wyraz { $number } zaczyna się od { $letters }.
