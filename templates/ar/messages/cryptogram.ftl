hint = الحرف «{ $code }» يرمز إلى «{ $letter }».
example = بيت بابا كبير
    .coded = مسع مدمد لمسن
    .given = ب
