round = الجولة { $number }
semi-finals = نصف النهائي
final = النهائي
winner = الفائز
name = الاسم
total = المجموع
place = المركز
