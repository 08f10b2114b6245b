hint = إحدى الكلمات هي «{ $word }».
example = حان وقت النوم
