cell = الصف { $row }، العمود { $column }
short-cell = ص{ $row }ع{ $column }
row = الصف { $number }
column = العمود { $number }
rows = الصفوف من { $first } إلى { $last }
columns = الأعمدة من { $first } إلى { $last }
unknown-number = كل علامة استفهام تخفي عددا.
play-online = العب على الإنترنت
