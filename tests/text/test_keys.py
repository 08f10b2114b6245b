"""Code and catalogs name the same messages."""

import ast
import re

from fluent.syntax import ast as fluent
from fluent.syntax import parse

from penpaper_print.kinds.grids.nonogram import gallery
from penpaper_print.text.wording import english
from tests.conftest import ROOT

CATALOGS = {
    path.stem: parse(path.read_text("utf-8")).body for path in (ROOT / "templates/en/messages").glob("*.ftl")
}
SHIPPED = {
    f"{name}.{entry.id.name}{suffix}"
    for name, entries in CATALOGS.items()
    for entry in entries
    if isinstance(entry, fluent.Message)
    for suffix in [""] * bool(entry.value) + [f".{attribute.id.name}" for attribute in entry.attributes]
}
TAKE_A_KEY = {"say", "about", "along", "between", "chained", "located", "Technique"}
FILE = re.compile(r".*\.(ftl|md|pdf|txt|yaml|json|svg|png)")


def named_in(source):
    """The keys in a module, as patterns; and the suffixes, such as `.look-for`, that it adds to keys."""
    keys, suffixes, tree = set(), set(), ast.parse(source)
    nodes = list(ast.walk(tree))
    pieces = {piece for node in nodes if isinstance(node, ast.JoinedStr) for piece in node.values}
    calls = [node for node in nodes if isinstance(node, ast.Call) and node.args]
    asked = {call.args[0] for call in calls if getattr(call.func, "id", "") in TAKE_A_KEY}
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            text = "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in pieces:
            text = node.value
        else:
            continue
        if re.fullmatch(r"\.[a-z-]+", text):
            suffixes.add(text)
        elif re.fullmatch(r"[a-z-]+(\.[a-z0-9*-]+)+", text) and not FILE.fullmatch(text):
            keys |= {text} if node in asked or text.partition(".")[0] in CATALOGS else set()
    return keys, suffixes


def mismatches(sources, shipped):
    """The keys that no catalog has, and the messages that no code names."""
    keys, suffixes = (set().union(*found) for found in zip(*map(named_in, sources)))
    matched = {
        key: set(filter(re.compile(key.replace(".", r"\.").replace("*", "[^.]+")).fullmatch, shipped))
        for key in keys
    }
    used = {key + suffix for found in matched.values() for key in found for suffix in ("", *suffixes)}
    return sorted(key for key in keys if not matched[key]), sorted(shipped - used)


def test_every_key_in_code_is_shipped_and_every_message_is_used():
    sources = [
        path.read_text("utf-8")
        for path in (ROOT / "penpaper_print").rglob("*.py")
        if path.name != "native.py"
    ]  # whose module names look like keys
    assert mismatches(sources, SHIPPED) == ([], [])


def test_every_topic_and_every_picture_has_its_name():
    topics = re.findall(
        r"^\[(.+)]", (ROOT / "templates/en/words/topics.txt").read_text("utf-8"), re.MULTILINE
    )
    assert {f"topics.{topic}" for topic in topics} == {key for key in SHIPPED if key.startswith("topics.")}
    assert all(english(gallery.title(picture.name)) == picture.name for picture in gallery.pictures())


def test_a_missing_key_and_an_unused_message_are_found():
    source = 'say("grid.cel"); say("gird.row"); say(f"compass.{way}")'
    assert mismatches([source], {"grid.cell", "compass.n"}) == (["gird.row", "grid.cel"], ["grid.cell"])


def test_our_catalogs_parse_and_define_nothing_twice():
    for name, entries in CATALOGS.items():
        assert not any(isinstance(entry, fluent.Junk) for entry in entries), name
        ids = [entry.id.name for entry in entries if isinstance(entry, fluent.Message)]
        assert len(ids) == len(set(ids)), name
