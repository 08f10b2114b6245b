"""Our wording with its letters made Cyrillic: a Latin word left on a page must have come from code.

These books use nearly every message and template, so each use is then tried in every language too.
"""

import re
import string
import typing
from functools import cache

import pypdfium2
import pytest
import yaml
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor

from penpaper_print import build, catalog
from penpaper_print.core.rng import Rng
from penpaper_print.families.logic.kind import LogicKind
from penpaper_print.kinds.grids import kakurasu
from penpaper_print.kinds.school.arithmetic.long_division import LAYOUTS
from penpaper_print.logic.explaining.steps import steps
from penpaper_print.spec.templates import Templates, shipped_names
from penpaper_print.text.languages import worded
from penpaper_print.text.messages import say
from penpaper_print.text.wording import Catalog, Wording
from tests.conftest import ROOT

ENGLISH = ROOT / "templates" / "en"
_CYRILLIC = "абцдефгхижклмнопщрстувшчыз"
DISGUISE = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())

SIGNS = re.compile(r"[A-Za-kxy]|A[B-F]|B[C-F]|C[D-F]|D[EF]|EF")
"""What is no word in any language: coordinates, the players X and O, lettered dots and regions, shapes, Sim's lines."""

WORDS = {"корова": "мычит", "ворона": "каркает", "собака": "лает", "кошка": "мурчит", "баран": "блеет"}
ANIMALS = {"корова": "cow", "ворона": "bird", "собака": "dog", "кошка": "cat", "баран": "ram"}
ANIMALS |= {"коза": "goat", "сова": "owl", "лиса": "fox"}
PICTURED = {"pictures": True, "words": {word: f"picture:{name}" for word, name in ANIMALS.items()}}
OWN_CONTENT = {
    "word-search": {"words": WORDS},
    "word-scramble": {"words": WORDS},
    "crossword": {"words": WORDS},
    "fill-in": {"words": WORDS},
    "drop-quote": {
        "sentences": ["Тише едешь, дальше будешь", "Семь раз отмерь, один раз отрежь", "Век живи, век учись"]
    },
    **{name: {"words": WORDS} for name in ("alphabetical-order", "cloze", "look-cover-write")},
    **{name: {"words": WORDS} for name in ("matching", "missing-letters")},
    "cryptogram": {"sentences": ["Тише едешь, дальше будешь", "Семь раз отмерь, один раз отрежь"]},
}
"""Our word lists are English by nature, and no wording changes that."""
ONLY_IN_ENGLISH = ("codeword", "word-ladder", "word-wheel")
"""These are made from our dictionary, whatever words they are given."""
FURTHER = {
    ("puzzle", "sudoku"): [{"size": 6, "symbols": "shapes"}, {"size": 6, "pictures": True}],
    ("puzzle", "maze"): [{"shape": "hexagonal"}, {"shape": "round"}, {"shape": "round", "goal": "cat"}],
    ("puzzle", "crossword"): [PICTURED],
    ("puzzle", "word-scramble"): [PICTURED],
    ("puzzle", "bingo"): [PICTURED],
    ("puzzle", "matching"): [PICTURED],
    ("puzzle", "missing-letters"): [PICTURED],
    ("puzzle", "star-battle"): [{"size": 9, "stars": 2}],
    ("puzzle", "word-search"): [{"message": "ура"}, PICTURED],
    ("puzzle", "arithmetic"): [
        {"operations": "divide", "remainders": True},
        {"form": "long-division", "remainders": True},
        {"tables": [2, 5], "missing": True},
    ],
    ("puzzle", "logic-grid"): [
        {"categories": {"Имя": "Аня, Боря, Вера", "Зверь": "кот, пёс, ёж", "Год": "1, 2, 3"}, "ordered": True}
    ],
    ("puzzle", "clocks"): [{"task": "mixed", "answers": "words"}],
    ("game", "copycat"): [{"mode": "shared", "players": 4}],
    ("game", "virus-war"): [{"players": 4}],
    ("game", "dots"): [{"position": ".X./XOX/.X."}, {"record": "(;GM[40]SZ[9];B[aa];W[bb])"}],
}
"""Wording that no one choice of one option brings out."""


class _Disguiser(Visitor):
    def visit_TextElement(self, node):
        node.value = node.value if node.value in LAYOUTS else node.value.translate(DISGUISE)


def disguised_catalog(source):
    resource = parse(source)
    _Disguiser().visit(resource)
    return serialize(resource)


def disguised_template(source):
    """Prose changes, and the strings that Jinja prints; not the names of diagrams, nor what Jinja compares."""

    def changed(found):
        if not found[0].startswith(("{{", "{%")):
            return found[0] if found[0].startswith("](") else found[0].translate(DISGUISE)
        strings = r'([=!]= |listed\()"[^"]*"| in [(\[][^)\]]*|("[^"]*")'
        return re.sub(strings, lambda it: it[0].translate(DISGUISE) if it[2] else it[0], found[0])

    return re.sub(r"\{\{.*?\}\}|\{%.*?%\}|\]\([\w-]+\)|[A-Za-z]+", changed, source, flags=re.DOTALL)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    for path in (ENGLISH / name for name in shipped_names()):
        disguised = disguised_catalog if path.suffix == ".ftl" else disguised_template
        target = folder / "wording" / path.relative_to(ENGLISH)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(disguised(path.read_text("utf-8")), "utf-8")
    return folder


@pytest.fixture(autouse=True)
def in_every_language(monkeypatch):
    """A translation that names a value which the code does not give would fail only here."""
    messages, rendered = {}, {}
    message, render = Wording._message, Templates.render

    def noting_message(self, said, form):
        messages[said.key, *(name for name, _ in said.values)] = said
        return message(self, said, form)

    def noting_template(self, name, values):
        rendered[name, text := render(self, name, values)] = values
        return text

    monkeypatch.setattr(Wording, "_message", noting_message)
    monkeypatch.setattr(Templates, "render", noting_template)
    yield
    monkeypatch.undo()
    for templates in map(_templates, worded()):
        assert all(templates.words(said) for said in messages.values())
        for (name, text), values in rendered.items():
            assert bool(templates.render(name, values).strip()) == bool(text.strip()), name
        assert not templates.words.left_in_english


_templates = cache(Templates)


def printed(folder, name, **spec):
    """All the text of a book's PDF files: pages, bookmarks and titles."""
    path = folder / f"{name}.yaml"
    spec = {"title": "Книга", "language": "ru", "templates": "wording", "hints": True} | spec
    path.write_text(yaml.safe_dump(spec, allow_unicode=True), "utf-8")
    texts = []
    for file in build(path, folder / name).files:
        if file.suffix == ".pdf":
            pdf = pypdfium2.PdfDocument(file.read_bytes())
            texts += [page.get_textpage().get_text_range() for page in pdf]
            texts += [mark.get_title() for mark in pdf.get_toc()] + [pdf.get_metadata_value("Title")]
    return "\n".join(texts)


def english_in(text):
    return sorted({word for word in re.findall("[A-Za-z]+", text) if not SIGNS.fullmatch(word)})


def choices(annotation):
    if annotation is bool:
        return [True, False]
    inner = typing.get_args(annotation)
    return (
        list(inner)
        if typing.get_origin(annotation) is typing.Literal
        else [c for a in inner for c in choices(a)]
    )


def sections_of(family, name):
    """Each grade, and then each other choice of each option."""
    kind = catalog.load(family, name)
    plain = {family: name, **OWN_CONTENT.get(name, {})} | (
        {"word_language": "en"} if name == "tracing" else {}
    )
    grades = kind.difficulties_for(kind.options()) if family == "puzzle" else ()
    yield plain | ({"difficulty": list(grades), "count": len(grades)} if grades else {})
    variants = [
        {key: choice}
        for key, field in kind.options.model_fields.items()
        for choice in choices(field.annotation)
        if choice != field.default
        and key not in ("symmetry", "topic", "step", "pictures", "numbers", "ordered", "story")
        and choice not in ("shapes", "letters", "lattice")
    ]
    for variant in variants + FURTHER.get((family, name), []):
        yield plain | variant | ({"difficulty": "easy"} if grades else {})


@pytest.mark.parametrize(
    "family, instructions",
    [("puzzle", "full"), ("puzzle", "brief"), ("game", "full"), ("game", "brief"), ("paper", None)],
)
def test_no_kind_prints_english(folder, family, instructions):
    names = [name for name in catalog.names(family) if name not in ONLY_IN_ENGLISH]
    sections = [section for name in names for section in sections_of(family, name)]
    sections = [section | ({"instructions": instructions} if instructions else {}) for section in sections]
    # Books of one family share a name, and so a lock file: their puzzles are made once.
    text = printed(folder, family, sections=sections, layout="book" if instructions == "full" else "sheets")
    assert english_in(text) == []
    assert len(re.findall("[а-я]{3,}", text)) > 3 * len(sections)


def test_kinds_from_our_dictionary_print_no_english_but_their_answers(folder):
    sections = [
        {"puzzle": name, "case": "upper", "word_language": "en"}
        | ({"clues": False} if name == "word-ladder" else {})
        for name in (*ONLY_IN_ENGLISH, "fill-in")
    ] + [{"puzzle": "fill-in", "numbers": True}]
    found = english_in(printed(folder, "dictionary", sections=sections, layout="book"))
    assert found and [word for word in found if not word.isupper()] == []


def test_a_cover_and_a_separate_book_of_solutions_have_no_english(folder):
    sections = [{"puzzle": name, "count": 2, "difficulty": ["easy", "hard"]} for name in ("maze", "tents")]
    text = printed(
        folder,
        "cover",
        sections=sections,
        layout="book",
        cover={"guide": True},
        author="Автор",
        solutions="separate",
        large_print=True,
    )
    assert "Sharpen a pencil".translate(DISGUISE) in text and english_in(text) == []


def test_a_class_set_and_its_key_have_no_english(folder):
    text = printed(
        folder, "class", roster=["Аня", "Борис"], sections=[{"puzzle": "sudoku"}, {"puzzle": "bingo"}]
    )
    codes = set(re.findall("Sheet".translate(DISGUISE) + r" (\S+)", text))
    assert len(codes) == 2 and "Answer Key".translate(DISGUISE) in text
    assert english_in(re.sub("|".join(codes), "", text)) == []


def test_a_word_planted_in_code_is_found(folder, monkeypatch):
    monkeypatch.setattr(kakurasu, "along", lambda *_: "planted")
    assert english_in(
        printed(folder, "planted", sections=[{"puzzle": "kakurasu", "difficulty": "easy"}])
    ) in (
        ["Planted"],
        ["Planted", "planted"],
    )


def test_the_steps_past_a_hint_have_no_english_either(folder):
    """A page shows only the first steps, but any may be the first in a user's own puzzle."""
    own = {path.stem: Catalog(path.read_text("utf-8")) for path in folder.glob("wording/messages/*.ftl")}
    words, said = Wording("ru", own), []
    for name in catalog.names("puzzle"):
        if isinstance(kind := catalog.load("puzzle", name), LogicKind):
            puzzle = kind.generate(kind.options(), kind.difficulties_for(kind.options())[-1], Rng(name), 0)
            for step in steps(kind.rules(kind.parse(puzzle.text))):
                said += [words(step.text), words(say(step.technique.key, symbol="digit"))]
    assert len(said) > 1000 and english_in(" ".join(said)) == []
