hint = { $code } означает { $letter }.
example = МАМА МЫЛА РАМУ
    .coded = КРКР КЕТР ВРКО
    .given = А
