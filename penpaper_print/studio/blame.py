"""A problem put beside the field that can mend it, in the words of the form."""

import re
from typing import Any

from penpaper_print.core.errors import Problem
from penpaper_print.core.names import fold

from .form_values import cards_of

_LABELS = {
    "from": "From a file",
    "roster": "Class list",
    "isbn": "ISBN",
    "print": "Print as",
    "lists": "Themed lists",
    "groups": "Ability groups",
    "duplex": "Print on both sides",
    "templates": "Own wording (folder)",
}
_NOT_KEYS = re.compile(r"word: .*|picture:.*|title: \[.*|[A-Z].*|.*[ ,].*:.*|red: .*")
_REWORDED = (
    (
        r"[;?]? *`penpaper (?:list|new)[^`]*` (?:shows|writes) [\w ]+",
        lambda found: "?" * found[0].startswith("?"),
    ),
    (r",? or run `penpaper new`", ""),
    (r"\btake (this|that) out\b", r"clear \1"),
    (r"\btake out (?=`)", "clear "),
    (r"\b(?:add|set) `(\w+): true`", r"tick `\1`"),
    (r"\bset `(\w+): false`", r"untick `\1`"),
    (r"\b(?:add|set) `(\w+): ([^`]+)`", r"set `\1` to \2"),
    (r"\badd (?=`\w+`)", "fill in "),
    (r"\bleave (`\w+`) out\b", r"leave \1 empty"),
    (r"\b(?:check the path|check its name and (?:place|folder)|save it beside the spec)\b.*", "upload it"),
    (r"\b(words|from|lists|topic|sentences|text)(?=(?:, \w+)*(?: and \w+)? each give)", r"`\1`"),
    (r" or, if that is meant, add `.*`", ""),
    (r"\bunknown key\b", "this setting is unknown"),
    (r'"(#\w{6})" in quotes', r"\1"),
    (r"\ba spec needs a list of sections.*", "the book has no sections yet; add one"),
    (r"\ba group needs `sections:`.*", "a group needs a section; add one to it"),
)


def label_of(key: str) -> str:
    return _LABELS.get(key) or key.replace("_", " ").capitalize()


def in_plain_words(message: str) -> str:
    def named(found: re.Match[str]) -> str:
        key, _, value = found[1].partition(": ")
        if _NOT_KEYS.fullmatch(found[1]) or not re.fullmatch("[a-z_]+", key):
            return f"“{found[1]}”"
        return f"“{label_of(key)}”" + {"": "", "true": " ticked", "false": " unticked"}.get(
            value, f" set to {value}"
        )

    for pattern, plain in _REWORDED:
        message = re.sub(pattern, plain, message)
    return re.sub("`([^`]*)`", named, message)


def placed(problem: Problem, spec: str, form: dict[str, Any] | None) -> dict[str, Any]:
    """`place` and `key` name the card and the field; `line` is of the spec, and `source` a line of another file."""
    is_own = problem.file in ("", spec)
    found: dict[str, Any] = {"place": None, "key": "", "line": problem.line if is_own else None}
    source = "" if is_own else problem.file + f", line {problem.line}" * bool(problem.line)
    if form and is_own:
        steps = [fold(step) for step in re.findall(r"[^.\[\]]+", problem.key)]
        cards = (
            card
            for card in cards_of(form)
            if card["place"].split("/") == steps[: card["place"].count("/") + 1]
        )
        card = max(cards, key=lambda one: len(one["place"]), default=form["book"])
        rest = steps[card["place"].count("/") + 1 :] if card["place"] else steps
        # What is wrong with a whole section stands beside the field that its remedy names.
        named = [key for key in re.findall(r"`([a-z_]+)[`:]", problem.message) if key in card["values"]]
        files = re.findall(r"'([^']+\.\w{2,5})'", problem.message)
        named += [key for key, value in card["values"].items() if any(file in value for file in files)]
        found |= {"place": card["place"], "key": rest[0] if rest else fold(named[0]) if named else ""}
    for card in cards_of(form) if form and not is_own else ():
        for key, value in card["values"].items():
            paths = (
                line.strip().removeprefix("./").rstrip("/") for line in value.replace("\\", "/").split("\n")
            )
            if found["place"] is None and (
                problem.file in value or any(problem.file.startswith(f"{one}/") for one in paths)
            ):
                found |= {"place": card["place"], "key": fold(key)}
    return found | {"message": problem.message, "plain": in_plain_words(problem.message), "source": source}
