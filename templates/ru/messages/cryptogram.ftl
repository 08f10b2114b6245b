hint = { $code } означает { $letter }.
example = ПАПА НА ДАЧЕ
    .coded = КРКР ВР ТРОЛ
    .given = А
