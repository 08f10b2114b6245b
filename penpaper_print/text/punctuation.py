"""A typist's quotes and dashes, as a printer sets them."""

import re
from collections.abc import Sequence

_TYPED = re.compile(r"""["']|--""")
_LITERAL = re.compile(r"<[^<>\n]{1,200}>|(?<!\S)\S{0,200}?(?:=|://|\\)\S*|(?<![\w-])--[a-z]\S*")
"""Tags, addresses, formulas and flags mean just what was typed."""
_DASH = re.compile(r"(?<!-)---?(?!-)")
_ELIDED = re.compile(r"\d\ds?\b(?!')|(?:n|em|tis|twas|til|cause)\b", re.IGNORECASE)
_OPENS_AFTER = " \u00a0\n([{<—–-/“‘„‚«‹\u200e"
_GONE = "\0"
_UNBROKEN = {
    "fr": r"(?<=«)[ \u00a0]?(?=\S)|(?<=\S)[ \u00a0]?(?=»)| (?=[:;!?](?:\s|$))",
    "ru": " (?=— )",
    "pl": r"(?<=\b[aiouwzAIOUWZ]) ",
}
"""Where a space never ends a line: round French signs, before a Russian dash, after a Polish word of one letter."""


def punctuated(pieces: Sequence[str], quotes: str, fixed: Sequence[int] = ()) -> list[str]:
    """The pieces of one paragraph. `quotes` are the four marks, outer pair first; `fixed` pieces stay as typed."""
    text = "".join(pieces)
    if not _TYPED.search(text):
        return list(pieces)
    letters = list(text)
    for found in _DASH.finditer(text):
        before, after = text[max(0, found.start() - 1) : found.start()], text[found.end() : found.end() + 1]
        is_short = len(found[0]) == 2 and not (before.isalpha() and after.isalpha())
        letters[found.start() : found.end()] = ["–" if is_short else "—", *[_GONE] * (len(found[0]) - 1)]
    open_quotes = {'"': False, "'": False}
    for found in re.finditer("[\"']", text):
        at, mark = found.start(), found[0]
        before = next((one for one in reversed(letters[max(0, at - 3) : at]) if one != _GONE), " ")
        after = text[at + 1 : at + 2] or " "
        opening, closing = tuple(quotes[:2] if mark == '"' else quotes[2:])
        if (
            before in _OPENS_AFTER
            and not after.isspace()
            and not (mark == "'" and _ELIDED.match(text, at + 1))
        ):
            letters[at], open_quotes[mark] = opening, True
        elif open_quotes[mark] and not after.isalnum():
            letters[at], open_quotes[mark] = closing, False
        elif not before.isdigit() or after.isalpha():  # else feet or inches
            letters[at] = "’" if mark == "'" else closing
    for found in _LITERAL.finditer(text):
        letters[found.start() : found.end()] = found[0]
    done, start = [], 0
    for number, piece in enumerate(pieces):
        done.append(
            piece if number in fixed else "".join(letters[start : start + len(piece)]).replace(_GONE, "")
        )
        start += len(piece)
    return done


def spaced_in(language: str, text: str) -> str:
    return re.sub(_UNBROKEN[language], "\u00a0", text) if language in _UNBROKEN else text
