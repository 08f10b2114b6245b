"""YAML text changed in place: one key's value, or the order of a list's entries."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import yaml

from penpaper_print.core.names import fold

Steps = Sequence[str | int]
_PLAIN = re.compile(r"[^\W_][\w .()/+'’?!-]*(?<! )")


class _InPlace(yaml.SafeLoader):
    """An alias is a word where it stands, not the node that it names."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        alias = self.get_event()  # type: ignore[no-untyped-call]
        return yaml.ScalarNode("", "", alias.start_mark, alias.end_mark)


def afresh(text: str, values: dict[str, Any]) -> str:
    """All written out again, with the comments gathered at the top."""
    return "".join(f"{comment}\n" for comment in _comments(text)) + _block(values, 0).lstrip("\n") + "\n"


def _comments(text: str) -> list[str]:
    """Whatever follows a # between two tokens."""
    found, end = [], 0
    for token in yaml.scan(text, yaml.SafeLoader):
        found += re.findall("#.*", text[end : token.start_mark.index])
        end = max(end, token.end_mark.index)
    return found


def _scalar(value: str) -> str:
    return value if _PLAIN.fullmatch(value) else json.dumps(value, ensure_ascii=False)


def _written(value: Any, indent: int) -> str:
    """What follows the colon of a key that stands at `indent`."""
    if value is None:
        return ""
    if isinstance(value, str):
        lines = value.split("\n")
        if (
            len(lines) > 1
            and value[:1].strip()
            and not value.endswith("\n\n")
            and "".join(lines).isprintable()
        ):
            body = "".join(
                f"\n{' ' * (indent + 2)}{line}" if line else "\n"
                for line in value.removesuffix("\n").split("\n")
            )
            return (" |" if value.endswith("\n") else " |-") + body
        return " " + _scalar(value)
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return (
            " ["
            + ", ".join(item if item.isalnum() else json.dumps(item, ensure_ascii=False) for item in value)
            + "]"
        )
    return _block(value, indent + 2) or " {}"


def _block(value: Any, indent: int) -> str:
    margin = "\n" + " " * indent
    if isinstance(value, dict):
        return "".join(f"{margin}{_scalar(key)}:{_written(item, indent)}" for key, item in value.items())
    items = (
        _block(item, indent + 2).lstrip() if isinstance(item, dict) and item else _written(item, indent)
        for item in value
    )
    return "".join(f"{margin}- {item.lstrip(' ')}" for item in items)


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}".rstrip() for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return "" if value is None else json.dumps(value, ensure_ascii=False) if "?" in value else _scalar(value)


def _end(text: str, node: Any) -> int:
    """Where a node's last letter is. A block's own end mark lies at whatever follows it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _end(text, node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return len(text[: node.end_mark.index].rstrip())


def _line_end(text: str, index: int) -> int:
    return (text + "\n").index("\n", index)


def _line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def _child(node: Any, step: str | int) -> Any:
    return (
        node.value[step]
        if isinstance(step, int)
        else next(value for key, value in node.value if key.value == step)
    )


def _node(text: str, path: Steps) -> Any:
    node = yaml.compose(text, _InPlace)
    for step in path:
        node = _child(node, step)
    return node


def _anchor(text: str, node: Any) -> str:
    found = re.match(r"&[^\s,\[\]{}]+", text[node.start_mark.index :])
    return f" {found[0]}" if found else ""


def link_at(text: str, path: Steps) -> str:
    """The `&anchor` by which other keys take this value too, the `*alias` by which it is taken, or nothing."""
    found = re.match(r"[&*][^\s,\[\]{}]+", text[_node(text, path).start_mark.index :])
    return found[0] if found else ""


def keeping_comments(text: str, edited: str, index: int) -> str:
    """Those that the edit took with it go above the line that it starts on."""
    left, start = _comments(edited), _line_start(text, index)
    indent = re.match(" *", text[start:])
    lost = [one for one in _comments(text) if one not in left or left.remove(one)]  # type: ignore[func-returns-value]
    return edited[:start] + "".join(f"{indent[0] if indent else ''}{one}\n" for one in lost) + edited[start:]


def in_flow(text: str, path: Steps, value: Any) -> str:
    """With the map or list at `path`, which stands in brackets, written again."""
    node = _node(text, path)
    if not node.flow_style:
        raise ValueError
    start, end = node.start_mark.index, node.end_mark.index
    return keeping_comments(
        text, text[:start] + f"{_anchor(text, node)} {_flow(value)}".lstrip() + text[end:], start
    )


def lines_of(text: str, key: str) -> slice:
    """Of a key at the top."""
    name, value = next(pair for pair in _node(text, ()).value if pair[0].value == key)
    return slice(_line_start(text, name.start_mark.index), _line_end(text, _end(text, value)))


def with_key(text: str, path: Steps, key: str, value: Any, link: str | None = None) -> str:
    """`link` is an `&anchor` for the value, an `*alias` in its place, or "" for neither; left out, any anchor stays."""
    if yaml.compose(text, _InPlace) is None:
        return f"{text.rstrip()}\n{key}:{_written(value, 0)}\n".lstrip("\n")
    if (node := _node(text, path)).flow_style:
        raise ValueError
    indent = node.value[0][0].start_mark.column
    for name, old in node.value:
        if name.value == key:
            end, start = _end(text, old), _line_start(text, name.start_mark.index)
            if value is None:
                return keeping_comments(text, text[:start] + text[_line_end(text, end) + 1 :], start)
            mark = _anchor(text, old) if link is None else f" {link}".rstrip()
            written = "" if mark.startswith(" *") else _written(value, indent)
            # A comment can't follow a block of lines.
            rest = text[_line_end(text, end) if "\n" in written else end :]
            return keeping_comments(text, f"{text[: name.end_mark.index]}:{mark}{written}{rest}", start)
    if value is None:
        return text
    entry = f"{' ' * indent}{key}:{_written(value, indent)}"
    # The book's own keys read best above its sections.
    earlier = node.value[
        : next(
            (at for at, (name, _) in enumerate(node.value) if not path and fold(name.value) == "sections"),
            None,
        )
    ]
    if not earlier:
        start = _line_start(text, node.start_mark.index)
        return f"{text[:start]}{entry}\n{text[start:]}"
    end = _line_end(text, _end(text, earlier[-1][1]))
    return f"{text[:end]}\n{entry}{text[end:]}"


def with_entries(
    text: str, path: Steps, order: Sequence[int | Any], changed: Callable[[int, str], str]
) -> str:
    """`order` has the position of each entry that stays, or a new entry. `changed` may alter the lines of one."""
    node = _node(text, path)
    if not isinstance(node, yaml.SequenceNode) or node.flow_style:
        raise ValueError
    spans: list[tuple[int, int]] = []
    for item in node.value:
        start = _line_start(text, text.rindex("-", 0, item.start_mark.index))
        # The comments just above a section travel with it.
        while start > (spans[-1][1] + 1 if spans else 1) and text[
            _line_start(text, start - 1) : start
        ].strip().startswith("#"):
            start = _line_start(text, start - 1)
        spans.append((start, _line_end(text, _end(text, item))))
    chunks = [
        changed(one, text[slice(*spans[one])])
        if isinstance(one, int)
        else _block([one], node.start_mark.column).lstrip("\n")
        for one in order
    ]
    gaps = [text[end:start] for (_, end), (start, _) in pairwise(spans)]
    kept = [gap for gap in gaps[max(0, len(chunks) - 1) :] if gap.strip()]
    gaps = [*gaps, "\n\n" if gaps and gaps[-1] != "\n" else "\n"][: max(0, len(chunks) - 1)]
    body = "".join(chunk + gap for chunk, gap in zip(chunks, [*gaps, "".join(kept)]))
    return text[: spans[0][0]] + body + text[spans[-1][1] :]
