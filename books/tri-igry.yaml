# The three games in Russian, with their rules, variants, problems and sheets to play on.
# Build it with: penpaper build tri-igry.yaml

title: Три игры на листке в клетку
subtitle: Повторюшка, Точки и Война вирусов
language: ru
page: a4
theme: modern
hints: true
open_right: false

sections:
  - text: |
      # Три игры

      Вам понадобятся только карандаш и соперник. Правила каждой игры умещаются на одной странице. За ними идут
      короткий курс, разбор партии и варианты игры с полями, а затем задачи, которые научат играть сильнее.
      У каждой задачи ровно один ответ; подсказки и решения вы найдёте в конце книги.

      **Повторюшка** — быстрая игра для любой компании: назовите направление, в котором вы пойти можете, а соперники
      нет. Игра и головоломка взяты из блога *The Inner Frame*, где они называются Copycat.

      **Точки** — народная игра для двоих: цепи из точек окружают противника.

      **Война вирусов**, она же *Клоподавка*, — народная игра для двух, трёх или четырёх игроков, в которой ни одна
      атака не обходится без связи с тылом.

      Делайте копии игровых полей, и они никогда не кончатся.

  - game: copycat
  - {game: copycat, lesson: course}
  - {game: copycat, lesson: sample-game, size: 5}
  - {game: copycat, title: Повторюшка на общем поле, mode: shared, instructions: brief}
  - {game: copycat, title: Повторюшка в одиночку, mode: solo, instructions: brief}
  - puzzle: copycat
    title: "Повторюшка: головоломки"
    difficulty: [easy, medium, hard, expert]
    count: 16
    per_page: 4

  - game: dots
  - {game: dots, lesson: course, size: 12, opening: free}
  - {game: dots, lesson: sample-game, size: 8, opening: cross}
  - {game: dots, title: Спортивные точки, rules: tournament, size: 39x32, opening: four-crosses, instructions: full}
  - {game: dots, title: Точки с ходом коня, links: knight, opening: cross, instructions: brief}
  - {game: dots, title: Точки на торе, board: torus, opening: double-cross, instructions: brief}
  - puzzle: dots
    difficulty: [easy, medium, hard]
    count: 18
    per_page: 6

  - game: virus-war
  - {game: virus-war, lesson: course}
  - {game: virus-war, lesson: sample-game, size: 6}
  - {game: virus-war, title: Классическая Война вирусов, supply: any-mark, instructions: brief}
  - {game: virus-war, title: Война вирусов без диагоналей, neighbours: 4, instructions: brief}
  - {game: virus-war, title: Война вирусов вчетвером, players: 4, size: 20, instructions: brief}
  - puzzle: virus-war
    difficulty: [easy, medium, hard]
    count: 18
    per_page: 6
