# A week of handouts in Spanish: a named pack for each pupil, and one key.
# Put in your own names and words. `language: es-MX` sets sums out as Mexico does.

title: La vida en el río
language: es
page: a4
theme: playful
duplex: false
roster: [Álvaro, Begoña, Carmen, Iñaki, Lucía, Mateo, Sofía, يوسف]

sections:
  - puzzle: word-search
    title: "Lunes: sopa de letras"
    message: Cuida los ríos
    words: &rio
      nutria: Nadadora juguetona de pelo espeso
      garza: Ave alta que pesca muy quieta
      trucha: Pez de río con pintas
      castor: Construye presas con ramas
      libélula: Insecto de cuatro alas transparentes
      cigüeña: Hace su nido en el campanario
      caña: Sirve para pescar
      orilla: Donde el agua toca la tierra
      montaña: En ella nacen muchos ríos
      renacuajo: Cría de la rana

  - puzzle: crossword
    title: "Martes: crucigrama"
    words: *rio      # the same words again
    word_bank: true

  - puzzle: alphabetical-order
    title: "Miércoles: orden alfabético"
    words: *rio

  - puzzle: arithmetic
    title: "Jueves: divisiones"
    form: long-division
    difficulty: easy

  - puzzle: cloze
    title: "Viernes: completa el texto"
    topic: animals
