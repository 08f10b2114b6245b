two = de kamer bij { $cell } heeft precies twee zwarte vakjes
partner = een zwart vakje in { $cell } heeft een zwarte buur nodig
no-three = drie zwarte vakjes zitten nooit aan elkaar
two-in-a-room = twee per kamer
make-dominoes = dominostenen maken
no-room = geen plaats voor een steen
