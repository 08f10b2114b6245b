"""Holds a language's folder to the English one: `python -m tools.languages LANGUAGE [--proof]`.

`--proof` prints hints, steps and clues as they are put together, for a reader of the language.
"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from fluent.syntax import ast

from penpaper_print import catalog
from penpaper_print.core.rng import Rng
from penpaper_print.core.shipped import TEMPLATES
from penpaper_print.drawing import library
from penpaper_print.drawing.shapes import Label
from penpaper_print.families.logic.kind import LogicKind
from penpaper_print.kinds.grids.logic_grid import clues, stories
from penpaper_print.logic.explaining.steps import steps
from penpaper_print.spec.templates import shipped_names
from penpaper_print.text.messages import Capitalised, Joined, Message
from penpaper_print.text.wording import Wording, parsed

ENGLISH = TEMPLATES / "en"
_ALIKE = {"short": "cell"}
"""Two names of one thing, of which a language may choose."""
_LEAST_WORDS, _LEAST_SENTENCES = 20, 50


def faults(folder: Path) -> Iterator[str]:
    """A region's folder holds only what differs, so nothing is missing from it."""
    is_whole = "-" not in folder.name
    for name in shipped_names():
        if not (folder / name).is_file():
            yield from [f"{name} is missing"] * is_whole
            continue
        texts = [(one / name).read_text(encoding="utf-8") for one in (folder, ENGLISH)]
        found = _catalog_faults(*texts, is_whole) if name.endswith(".ftl") else _template_faults(*texts)
        yield from (f"{name}: {fault}" for fault in found)
    yield from _form_faults(
        " ".join(path.read_text(encoding="utf-8") for path in folder.glob("messages/*.ftl")), is_whole
    )
    for path in sorted(folder.rglob("*.*")):
        if path.parent.name != "words" and path.relative_to(folder).as_posix() not in shipped_names():
            yield f"{path.name} has no English counterpart"
    yield from _content_faults(folder / "words") if is_whole else ()


def _form_faults(catalogs: str, is_whole: bool) -> Iterator[str]:
    """A form that no message has would print the plain value, in silence."""
    asked = set(re.findall(r'FORM\(\$\w+, "([^"]*)"\)', catalogs)) if is_whole else set()
    yield from (
        f"no message has the form {name}"
        for name in sorted(asked)
        if not re.search(f"form-{name} *=", catalogs)
    )
    yield from (f"{text} has text stuck to it" for text in re.findall(r"FORM\([^)]*\) *}-[a-z]+", catalogs))


def _nodes(node: Any) -> Iterator[Any]:
    yield node
    for part in node if isinstance(node, list) else getattr(node, "__dict__", {}).values():
        yield from _nodes(part)


@cache
def _patterns(source: str) -> dict[str, Any]:
    return {
        entry.id.name + end: pattern
        for entry in parsed(source).body
        if isinstance(entry, ast.Message)
        for end, pattern in (("", entry.value), *((f".{one.id.name}", one.value) for one in entry.attributes))
        if pattern
    }


def _values(pattern: Any, printed: bool = False) -> set[str]:
    nodes = list(_nodes(pattern))
    selectors = [node.selector for node in nodes if printed and isinstance(node, ast.SelectExpression)]
    named = [node for node in nodes if isinstance(node, ast.VariableReference)]
    return {node.id.name for node in named if not any(node is one for one in selectors)}


def _choices(pattern: Any) -> set[str]:
    keys = (node.key for node in _nodes(pattern) if isinstance(node, ast.Variant))
    return {key.name for key in keys if isinstance(key, ast.Identifier)} - {"one", "other"}


def _catalog_faults(source: str, english: str, is_whole: bool) -> Iterator[str]:
    entries = parsed(source).body
    yield from (f"can't read {one.content[:50]!r}" for one in entries if isinstance(one, ast.Junk))
    names = [entry.id.name for entry in entries if isinstance(entry, ast.Message)]
    yield from (f"{name} stands twice" for name in dict.fromkeys(names) if names.count(name) > 1)
    theirs, ours = _patterns(source), _patterns(english)
    yield from (f"{key} is missing" for key in ours if is_whole and key not in theirs)
    # The comments tell of values that English has no use for.
    frame = (ENGLISH / "messages" / "steps.ftl").read_text(encoding="utf-8")
    told = set(re.findall(r"\$(\w+)", " ".join(re.findall("^#.*", english + frame, re.MULTILINE))))
    for key, pattern in theirs.items():
        if (plain := re.sub(r"[.-]form-[\w-]+$", "", key)) not in ours:
            yield f"{key} has no English counterpart"
            continue
        used = _values(pattern)
        yield from (f"{key} has no ${name}" for name in sorted(used - _values(ours[plain]) - told))
        if key == plain:
            # The lines of a time, such as “half past” and its hour, share their values.
            entry = key.split(".")[0]
            lines = [one for name, one in theirs.items() if name in (entry, f"{entry}.below")]
            used |= _values(lines) | {"hour", "next"} if f"{entry}.below" in ours else set()
            used = {_ALIKE.get(name, name) for name in used}
            wanted = {_ALIKE.get(name, name) for name in _values(ours[key], printed=True)}
            yield from (f"{key} leaves out ${name}" for name in sorted(wanted - used))
            lost = _choices(ours[key]) - _choices(pattern)
            yield from (f"{key} lacks the variant [{name}]" for name in sorted(lost))


def _template_faults(source: str, english: str) -> Iterator[str]:
    def values(text: str) -> set[str]:
        nodes = list(jinja2.Environment().parse(text).find_all(jinja2.nodes.Name))
        return {node.name for node in nodes} - {node.name for node in nodes if node.ctx != "load"} - {"loop"}

    try:
        theirs, ours = values(source), values(english)
    except jinja2.TemplateSyntaxError as error:
        yield f"line {error.lineno}: {error.message}"
        return
    # A language that inflects may choose its words by the options, and not take ours.
    spare = {"symbol", "symbol_plural"}
    yield from (f"leaves out {name}" for name in sorted(ours - theirs - spare))
    yield from (f"has {name}, which English has not" for name in sorted(theirs - ours - {"options", *spare}))
    pictures = [set(re.findall(r"\]\(([\w-]+)\)", text)) for text in (source, english)]
    yield from (f"differs in the picture {name}" for name in sorted(pictures[0] ^ pictures[1]))


def _content_faults(folder: Path) -> Iterator[str]:
    def lines(name: str) -> list[str]:
        path = folder / f"{name}.txt"
        return [*filter(None, path.read_text(encoding="utf-8").splitlines())] if path.is_file() else []

    wanted = list(_patterns((ENGLISH / "messages" / "topics.ftl").read_text(encoding="utf-8")))
    topics: dict[str, list[str]] = {}
    for line in lines("topics"):
        if line.startswith("["):
            words = topics[line.strip("[]")] = []
            continue
        word, _, clue = line.casefold().partition(": ")
        if not clue or re.search(rf"\b{re.escape(word)}\b", clue) or word in words:
            yield f"words/topics.txt: {line!r} has no clue, names its word, or stands twice"
        words.append(word)
    for topic in wanted:
        if len(topics.get(topic, ())) < _LEAST_WORDS:
            yield f"words/topics.txt: [{topic}] needs {_LEAST_WORDS} words"
    pictures = dict(line.partition(": ")[::2] for line in lines("pictures"))
    odd = pictures.keys() ^ {entry.name for entry in library.entries()}
    yield from (f"words/pictures.txt: {name} is missing, or no picture" for name in sorted(odd))
    names = [word.casefold() for words in pictures.values() for word in words.split(", ")]
    yield from (f"words/pictures.txt: {name} names two" for name in sorted({*names}) if names.count(name) > 1)
    if len(set(lines("sentences"))) < _LEAST_SENTENCES:
        yield f"words/sentences.txt needs {_LEAST_SENTENCES} sentences"
    passages = dict(line.partition(": ")[::2] for line in lines("passages"))
    for topic in wanted:
        if len(set(gaps := re.findall(r"\[(.+?)\]", passages.get(topic, "")))) < max(6, len(gaps)):
            yield f"words/passages.txt: {topic} needs 6 gaps or more, all different"


def _keys(value: Any) -> set[str]:
    if isinstance(value, Message):
        return {value.key}.union(*(_keys(inner) for _, inner in value.values))
    return set().union(*map(_keys, value)) if isinstance(value, Joined | Capitalised | tuple) else set()


def proof(words: Wording) -> Iterator[str]:
    """A step for each message that steps use, times in words, and a clue of each sort for each story."""
    seen: set[str] = set()
    for name in catalog.names("puzzle"):
        if isinstance(kind := catalog.load("puzzle", name), LogicKind) and name != "logic-grid":
            yield f"\n{name}"
            puzzle = kind.generate(kind.options(), kind.difficulties_for(kind.options())[-1], Rng(name), 0)
            for step in steps(kind.rules(kind.parse(puzzle.text))):
                if not _keys(step.text) <= seen:
                    seen |= _keys(step.text)
                    yield words(step.text)[:400]
    yield "\nclocks"
    clocks = catalog.load("puzzle", "clocks")
    options = clocks.options.model_validate({"answers": "words"})
    for grade in clocks.difficulties_for(options):
        key = clocks.draw_solution(clocks.generate(options, grade, Rng(grade), 0), options)
        yield " ".join(words(shape.text) for shape in key.shapes if isinstance(shape, Label))
    people = [[at] * 4 for at in range(5)]
    for at, key in enumerate(stories.STORIES):
        yield f"\n{key}"
        story, rng = stories.ours(key, 4, range(at % 15, at % 15 + 5)), Rng(key)
        for sort in ("not", "neither", "either", "pair", "before", "next"):
            clue = next(filter(None, (clues.true_clue(sort, people, rng) for _ in range(99))))
            yield words(clues.sentence(story, clue))


if __name__ == "__main__":
    language = sys.argv[1]
    said = list(proof(Wording(language)) if "--proof" in sys.argv else faults(TEMPLATES / language))
    print("\n".join(said) or "It has all that English has.")
    sys.exit(bool(said) and "--proof" not in sys.argv)
