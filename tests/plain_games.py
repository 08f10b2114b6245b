"""Slow, plain versions of the rules of Copycat, Dots and Virus War. They share no code with the engines."""

from itertools import pairwise

STEP = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
STEP |= {a + b: (STEP[b][0], STEP[a][1]) for a in "NS" for b in "EW"}


def cells_of(rows):
    return {(x, y): sign for y, row in enumerate(rows.split("/")) for x, sign in enumerate(row)}


def crosses(a, b, c, d):
    def turn(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0


class Copycat:
    """A drawing is a tuple of paths, each a tuple of points."""

    def __init__(self, text):
        size, *dots, letters = text.split()
        self.width, self.height = map(int, size.split("x"))
        self.start = tuple((tuple(map(int, dot.split(","))),) for dot in dots)
        self.comma = "," if "," in letters else ""
        self.letters = letters.split(",") if self.comma else list(letters)

    def extend(self, drawing, letter):
        for at, path in enumerate(drawing):
            x, y = to = path[-1][0] + STEP[letter][0], path[-1][1] + STEP[letter][1]
            if not (0 <= x < self.width and 0 <= y < self.height) or any(to in other for other in drawing):
                continue
            links = (link for other in drawing for link in pairwise(other))
            if len(letter) == 1 or not any(crosses(path[-1], to, *link) for link in links):
                yield (*drawing[:at], (*path, to), *drawing[at + 1 :])

    def layers(self, drawing, letters):
        found = [{drawing}]
        for letter in letters:
            found.append({after for before in found[-1] for after in self.extend(before, letter)})
        return found

    def solutions(self):
        names = {step: letter for letter, step in STEP.items()}
        return sorted(
            " ".join(
                self.comma.join(names[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)) or "-"
                for path in drawing
            )
            for drawing in self.layers(self.start, self.letters)[-1]
        )

    def looks(self):
        """For each wrong choice on the way, how many letters later it is stuck."""
        drawing, found = self.start, []
        for done, letter in enumerate(self.letters, 1):
            futures = {way: self.layers(way, self.letters[done:]) for way in self.extend(drawing, letter)}
            found += [layers.index(set()) for layers in futures.values() if not layers[-1]]
            drawing = next(way for way, layers in futures.items() if layers[-1])
        return found


class Dots:
    """Lists every closed chain there is, and takes the least one round each dot."""

    def __init__(self, side, knight, torus, recapture, houses):
        self.side, self.torus, self.recapture, self.houses = side, torus, recapture, houses
        lengths = (1, 2, 5) if knight else (1, 2)
        self.steps = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if x * x + y * y in lengths]
        self.dots, self.held = {}, (set(), set())

    def on_field(self, point):
        return (point[0] % self.side, point[1] % self.side) if self.torus else point

    def live(self, player):
        return {p for p, owner in self.dots.items() if owner == player} - self.held[0] - self.held[1]

    def scores(self):
        return tuple(sum(self.dots.get(p) == 1 - player for p in self.held[player]) for player in (0, 1))

    def links(self, dots, point):
        ends = ((point[0] + dx, point[1] + dy) for dx, dy in self.steps)
        return [end for end in ends if self.on_field(end) in dots]

    def is_cut(self, a, b):
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) < 3:
            return False
        near = [(a[0] + dx, a[1] + dy) for dx in range(-4, 5) for dy in range(-4, 5)]
        return any(
            crosses(a, b, c, d)
            for dots in (self.live(0), self.live(1))
            for c in near
            if self.on_field(c) in dots
            for d in self.links(dots, c)
        )

    def chains(self, player):
        """Each as (area, its dots, the points inside)."""
        dots = self.live(player)
        steps = {
            p: [(q[0] - p[0], q[1] - p[1]) for q in self.links(dots, p) if not self.is_cut(p, q)]
            for p in dots
        }
        paths, found = [[dot] for dot in dots], []
        while paths:
            path = paths.pop()
            used = set(map(self.on_field, path))
            for dx, dy in steps[self.on_field(path[-1])]:
                to = path[-1][0] + dx, path[-1][1] + dy
                if any(crosses(path[-1], to, a, b) for a, b in pairwise(path)):
                    continue
                if to == path[0] and len(path) > 2:
                    sides = list(zip(path, [*path[1:], to]))
                    area = sum(a[0] * b[1] - a[1] * b[0] for a, b in sides)
                    found += [(area, used, self.inside(sides) - used)] if area > 0 else []
                elif self.on_field(to) not in used and self.on_field(to) > path[0]:
                    paths.append([*path, to])
        return found

    def inside(self, sides):
        xs, ys = zip(*(a for a, _ in sides))
        box = ((x, y) for x in range(min(xs), max(xs)) for y in range(min(ys), max(ys)))
        return {
            self.on_field(p)
            for p in box
            if sum(crosses(p, (p[0] + 997, p[1] + 1), *side) for side in sides) % 2
        }

    def play(self, player, point):
        self.dots[point] = player
        chains = self.chains(player)
        least = (self.least(chains, enemy) for enemy in self.live(1 - player))
        areas = [chain[2] for chain in least if chain and point in chain[1]]
        if self.houses and not areas and (house := self.least(self.chains(1 - player), point)):
            player, areas = 1 - player, [house[2]]
        for area in areas:
            self.held[player].update(area)
            self.held[1 - player].difference_update(area if self.recapture else ())

    @staticmethod
    def least(chains, point):
        return min((chain for chain in chains if point in chain[2]), key=lambda chain: chain[0], default=None)


def _shut_in(cells, point, wall):
    """The area round a point, if the walls keep it from the edge."""
    area, waiting = {point}, [point]
    while waiting:
        x, y = waiting.pop()
        for other in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if other not in cells:
                return set()
            if other not in area and cells[other] != wall:
                area.add(other)
                waiting.append(other)
    return area


def dots_move(cells, point, own):
    """The cells after a move with all chains and houses, and who captured. `#` is out of play."""
    enemy = "O" if own == "X" else "X"
    cells = cells | {point: own}
    x, y = point
    starts = [p for p in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if cells.get(p, own) != own]
    areas = [area for area in (_shut_in(cells, p, own) for p in starts) if enemy in map(cells.get, area)]
    if areas:
        return cells | dict.fromkeys(set().union(*areas), "#"), own
    house = _shut_in(cells, point, enemy)
    return cells | dict.fromkeys(house, "#"), enemy if house else None


def dots_first_moves(cells, moves):
    """Tries every move against every defence."""
    for point in [p for p, sign in cells.items() if sign == "."]:
        after, captor = dots_move(cells, point, "X")
        replies = (dots_move(after, p, "O") for p, sign in after.items() if sign == ".")
        if captor == "X" or (
            moves > 1 and all(by == "X" or any(dots_first_moves(reply, moves - 1)) for reply, by in replies)
        ):
            yield point


class VirusWar:
    """A position is a dictionary of cells, and a player is a capital letter."""

    def __init__(self, width, height, budget=3, neighbours=8, any_mark=False, players=2):
        corners = [(0, height - 1), (width - 1, 0), (0, 0), (width - 1, height - 1)]
        self.bases = {} if any_mark else dict(zip("XOTS", corners[:players]))
        self.budget, self.steps = budget, list(STEP.values())[:neighbours]

    def actions(self, cells, own):
        joined = [self.bases[own]] if self.bases else [p for p, sign in cells.items() if sign == own]
        found = set()
        for x, y in joined:
            for other in ((x + dx, y + dy) for dx, dy in self.steps):
                sign = cells.get(other, "#")
                if sign.upper() == own:
                    joined += [] if other in joined else [other]
                elif (sign == "." or sign.isupper()) and other not in self.bases.values():
                    found.add(other)
        return found

    def acted(self, cells, own, turn):
        return cells | {cell: own if cells[cell] == "." else own.lower() for cell in turn}

    def turns(self, cells, own):
        found = {frozenset()}
        for _ in range(self.budget):
            found = {
                turn | {cell} for turn in found for cell in self.actions(self.acted(cells, own, turn), own)
            }
        return found

    def can_move(self, cells, own, left):
        return not left or any(
            self.can_move(self.acted(cells, own, [cell]), own, left - 1) for cell in self.actions(cells, own)
        )

    def answers(self, cells, turns):
        for turn in self.turns(cells, "X"):
            after = self.acted(cells, "X", turn)
            if not self.can_move(after, "O", self.budget) or (
                turns == 2
                and all(
                    any(self.answers(self.acted(after, "O", reply), 1)) for reply in self.turns(after, "O")
                )
            ):
                yield turn
