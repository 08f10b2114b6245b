"""Markdown set as blocks: headings, paragraphs, lists, quotes, tables and rows of diagrams."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from markdown_it.tree import SyntaxTreeNode as Node

from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import quoted, suggest
from penpaper_print.drawing.figure import Figure
from penpaper_print.drawing.gallery import is_picture
from penpaper_print.drawing.marks import Discs, Ink, Mark, line
from penpaper_print.drawing.shapes import Stroke, Tone
from penpaper_print.drawing.style import Align, Style, set_text
from penpaper_print.layout.blocks import Block, beside, stack
from penpaper_print.layout.lines import LEADING, baseline, set_lines
from penpaper_print.layout.titles import ornament, subheading, title_block
from penpaper_print.text import markdown
from penpaper_print.text.shaping import Span

from .diagrams import diagram_rows
from .pictures import picture_rows

_DEEPEST_INDENT = 0.4
_SHORT_LINE = 50


def _is_introduced(node: Node) -> bool:
    """Diagrams that follow a heading's first paragraph stay with it."""
    lead = node.previous_sibling
    heading = lead.previous_sibling if lead else None
    if not heading or heading.tag != "h2" or node.type != "paragraph":
        return False
    return bool(markdown.images_in(node)) and not markdown.plain_text(node).strip()


@dataclass(frozen=True)
class Prose:
    style: Style
    width: float
    size: float
    align: Align = "left"
    diagrams: Callable[[], Mapping[str, Figure]] = dict
    diagram_height: float = 0.0  # 0 leaves diagrams to the caller
    x: float = 0.0
    keeps_lines: bool = False  # short lines, as in a list of titles or a verse, are not run together
    pictures_left: bool = False  # rather than centred

    def set(self, text: str) -> list[Block]:
        return self.blocks(markdown.parse(text))

    def diagrams_in(self, node: Node) -> list[tuple[Figure, str]]:
        wanted = [(one.source, one.caption) for one in markdown.images_in(node) if not is_picture(one.source)]
        known = self.diagrams() if wanted else {}
        for name, _ in wanted:
            if name not in known:
                remedy = (
                    suggest(name, known)
                    if known
                    else f"write picture:{name}, or the name of a file with its ending"
                )
                raise PenpaperError(f"there is no diagram called {quoted(name)}; {remedy}")
        return [(known[name], caption) for name, caption in wanted]

    def blocks(self, parent: Node, gap: float = 0.6) -> list[Block]:
        blocks: list[Block] = []
        for node in parent.children:
            if made := self.block(node):
                follows_title = (
                    bool(blocks) and node.previous_sibling is not None and node.previous_sibling.tag == "h1"
                )
                space = self.size * (
                    1.0 if follows_title else 0.3 if blocks and blocks[-1].keep_with_next else gap
                )
                if blocks and _is_introduced(node):
                    blocks[-1] = blocks[-1]._replace(keep_with_next=True)
                blocks += [made[0]._replace(before=max(made[0].before, space)), *made[1:]]
        return blocks

    def block(self, node: Node) -> list[Block]:
        style, room = self.style, self.width - self.x
        if node.type == "heading":
            text, level = style.words.running(markdown.plain_text(node)), int(node.tag[1])
            if level == 1:
                return [title_block(text, style, self.width), *self._pictures(node, self.x, room)]
            heading = subheading(text, style, self.width, 1.25 if level == 2 else 1.05, self.align)
            return [heading, *self._pictures(node, self.x, room)]
        if node.type in ("bullet_list", "ordered_list"):
            return self._list(node)
        if node.type == "blockquote":
            bar = style.pen(Stroke.GRID)._replace(width=1.5)
            quoted_blocks = self._indented(self.size * 1.2).blocks(node)
            return [
                b._replace(marks=(*b.marks, line(self.x + 1, 0, self.x + 1, b.height, bar)))
                for b in quoted_blocks
            ]
        if node.type == "table":
            return self._table(node)
        if node.type == "hr":
            return [ornament(style, self.width)._replace(before=self.size), Block(self.size * 0.4)]
        if node.type in ("fence", "code_block"):
            text = node.content.rstrip("\n").replace("  ", "\u00a0\u00a0")
            return set_lines([Span(text, style.regular)], self.size, room, x=self.x)
        diagrams = self.diagrams_in(node) if self.diagram_height else []
        return self._paragraph(node) + diagram_rows(diagrams, style, self.width, self.diagram_height)

    def _paragraph(self, node: Node, bold: bool = False) -> list[Block]:
        spans, room = self.spans(node, bold), self.width - self.x
        has_words = any(span.text.strip() for span in spans)
        words = (
            set_lines(spans, self.size, room, self.align, x=self.x, hyphenate=True, is_prose=True)
            if has_words
            else []
        )
        return words + self._pictures(node, self.x, room)

    def _pictures(self, node: Node, x: float, width: float) -> list[Block]:
        images = [image for image in markdown.images_in(node) if is_picture(image.source)]
        return picture_rows(
            images, self.style, x, width, self.diagram_height * 0.86 or width, self.pictures_left
        )

    def spans(self, node: Node, bold: bool = False) -> list[Span]:
        lines = [line for part in node.children if part.type == "inline" for line in part.content.split("\n")]
        is_short = self.keeps_lines and all(len(line) < _SHORT_LINE for line in lines[:-1])
        typed = list(self._typed(node, bold, False, "\n" if is_short else " "))
        code = [at for at, span in enumerate(typed) if span.face is self.style.medium]
        texts = self.style.words.punctuated(*(span.text for span in typed), fixed=code)
        return [span._replace(text=text) for span, text in zip(typed, texts)]

    def _typed(self, node: Node, bold: bool, italic: bool, line_end: str) -> Iterator[Span]:
        style = self.style
        face = ((style.regular, style.italic), (style.bold, style.bold_italic))[bold][italic]
        for part in node.children:
            if part.type in ("softbreak", "hardbreak"):
                # Chinese and Japanese have no spaces, also where a typed line ends.
                runs_on = line_end == " " and re.search(
                    "[\u3000-\u9fff\uff00-\uffef]$",
                    part.previous_sibling.content if part.previous_sibling else "",
                )
                yield Span("\n" if part.type == "hardbreak" else "" if runs_on else line_end, face)
            elif part.type in ("text", "code_inline"):
                yield Span(part.content, style.medium if part.type == "code_inline" else face)
            elif part.type != "image":
                yield from self._typed(
                    part, bold or part.type == "strong", italic or part.type == "em", line_end
                )
                if part.type == "link" and part.markup != "autolink":
                    yield Span(f" ({part.attrs['href']})", face)

    def _indented(self, by: float) -> "Prose":
        return replace(self, x=min(self.x + by, self.width * _DEEPEST_INDENT), align="left")

    def _list(self, node: Node) -> list[Block]:
        style, size = self.style, self.size
        first = int(node.attrs.get("start", 1))
        widest = style.bold.width(f"{first + len(node.children) - 1}.") + 0.55
        inner = self._indented(size * (max(1.5, widest) if node.type == "ordered_list" else 1.1))
        blocks: list[Block] = []
        accent = style.colour(Tone.ACCENT)
        for number, item in enumerate(node.children, first):
            head, *rest = inner.blocks(item, gap=0.25) or [Block(size * LEADING)]
            marker: list[Mark] = [
                Discs(((self.x + size * 0.25, baseline(size) - size * 0.27),), size * 0.14, Ink(accent))
            ]
            if node.type == "ordered_list":
                marker = [*set_text(self.x, baseline(size), f"{number}.", style.bold, size, accent)]
            blocks += [head._replace(marks=(*marker, *head.marks)), *rest]
        return blocks

    def _table(self, node: Node) -> list[Block]:
        rows = [row for part in node.children for row in part.children]
        column, pad = (self.width - self.x) / len(rows[0].children), self.size * 0.3
        if column < self.size * 2:
            raise PenpaperError("this table has too many columns for the page; split it")
        blocks = []
        for number, row in enumerate(rows):
            inner = replace(self, width=column - 2 * pad, x=0.0, align="left", pictures_left=True)
            cells = [
                (self.x + at * column, stack(inner._paragraph(cell, number == 0)))
                for at, cell in enumerate(row.children)
            ]
            rule = line(self.x, 0.5, self.width, 0.5, self.style.pen(Stroke.GRID if number else Stroke.THIN))
            blocks.append(
                stack([Block(pad), beside(cells), Block(1, (rule,), pad)])._replace(keep_with_next=not number)
            )
        return blocks
