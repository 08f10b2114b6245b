"""Jinja that is safe on a stranger's template: it reaches nothing but its data, and its work is bounded.

Jinja's own sandbox bounds neither time nor memory. Here every value that a template builds, every piece of
text that it emits and every turn of a loop is charged to a budget, and the few operations that can build a
huge value in one go are checked before they run.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import counted, listed
from penpaper_print.text.languages import ENGLISH
from penpaper_print.text.wording import joined_in, locale_of

_FILTERS = (
    *(
        "abs",
        "capitalize",
        "count",
        "d",
        "default",
        "first",
        "float",
        "int",
        "items",
        "last",
        "length",
        "list",
    ),
    *("lower", "max", "min", "reverse", "sort", "string", "title", "upper"),
)
_METHODS = (
    "items",
    "keys",
    "values",
    "get",
    "lower",
    "upper",
    "capitalize",
    "title",
    "startswith",
    "endswith",
)
_SOURCE_LETTERS = 100_000
_WORK = 8 * limits.TEMPLATE_OUTPUT
_NUMBER = 10**30
_CHARGED = (
    nodes.List,
    nodes.Dict,
    nodes.Concat,
    nodes.Filter,
    nodes.Call,
    nodes.BinExpr,
    nodes.Getitem,
    nodes.Name,
)


def _too_much() -> PenpaperError:
    return PenpaperError("this template does more work or makes more text than the limit (1 MB); simplify it")


class Sandbox(ImmutableSandboxedEnvironment):
    """For one rendering at a time."""

    intercepted_binops = frozenset(("*", "**", "%"))

    def __init__(self, finalize: Callable[[Any], Any]) -> None:
        super().__init__(
            undefined=jinja2.StrictUndefined,
            finalize=finalize,
            trim_blocks=True,
            lstrip_blocks=True,
            optimized=False,
            autoescape=True,  # marks what macros return as finished text, which `finalize` then leaves alone
        )
        self.filters = {name: self.filters[name] for name in _FILTERS}
        self.filters |= {
            "join": self._join,
            "replace": self._replace,
            "round": _round,
            "listed": self._listed,
        }
        self.filters |= {"counted": self._counted, "trim": lambda text: str(text).strip()}
        self.filters |= {"_charged": jinja2.pass_context(lambda _, value: self._charged(value))}
        self.filters |= {"_turns": jinja2.pass_context(lambda _, items, cost: self._turns(items, cost))}
        self.globals = {"range": self.globals["range"]}
        self._steps = self._work = 0
        self._language = ENGLISH

    def prepare(self, source: str) -> jinja2.Template:
        if len(source) > _SOURCE_LETTERS:
            raise PenpaperError(
                f"this template is longer than the limit of {_SOURCE_LETTERS:,} letters; shorten it"
            )
        return self.from_string(_Metering().visit(self.parse(source)).set_environment(self))

    def run(self, template: jinja2.Template, values: Mapping[str, Any], language: str = ENGLISH) -> str:
        """`language` is that in which the template is written."""
        self._language = language
        self._steps = self._work = 0
        pieces, length = [], 0
        for piece in template.generate(values):
            pieces.append(piece)
            if (length := length + len(piece)) > limits.TEMPLATE_OUTPUT:
                raise _too_much()
        return "".join(pieces)

    def is_safe_callable(self, obj: Any) -> bool:
        if isinstance(obj, Macro | LoopContext | jinja2.Undefined) or obj is self.globals["range"]:
            return True
        return isinstance(getattr(obj, "__self__", None), str | dict) and obj.__name__ in _METHODS

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        numbers = [side for side in (left, right) if isinstance(side, int | float)]
        if operator == "*" and len(numbers) == 1:
            self._spend(0, max(0, int(numbers[0])) * len(right if numbers[0] is left else left))
        elif len(numbers) < 2:
            raise PenpaperError(f"{operator} works on numbers only here; join text with ~")
        elif any(abs(number) > _NUMBER for number in numbers) or (operator == "**" and abs(right) > 100):
            raise _too_much()
        return super().call_binop(context, operator, left, right)

    def _spend(self, steps: int, work: int) -> None:
        self._steps += steps
        self._work += work
        if self._steps > limits.TEMPLATE_STEPS or self._work > _WORK:
            raise _too_much()

    def _charged(self, value: Any) -> Any:
        waiting = [value]
        while waiting:
            part = waiting.pop()
            self._spend(1, len(part) if isinstance(part, str | range) else 0)
            if isinstance(part, int) and abs(part) > _NUMBER:
                raise _too_much()
            if isinstance(part, list | tuple):
                waiting += part
            elif isinstance(part, dict):
                waiting += (*part, *part.values())
        return value

    def _turns(self, items: Iterable[Any], cost: int) -> Iterator[Any]:
        for item in items:
            self._spend(cost, 0)
            yield item

    def _join(self, items: Iterable[Any], between: str = "") -> str:
        parts = [str(item) for item in self._turns(items, 1)]
        self._spend(0, len(parts) * len(str(between)))
        return str(between).join(parts)

    def _listed(self, items: Iterable[Any], last: str = "and") -> str:
        words = [str(item) for item in self._turns(items, 1)]
        if last not in ("and", "or") or not (locale := self._locale()):
            return listed(words, last)
        return joined_in(locale, last, words)

    def _counted(self, number: int, noun: str, plural: str = "", **forms: str) -> str:
        """`forms` are for languages with more than two, by their names in CLDR: `few`, `many` and so on."""
        if not (locale := self._locale()):
            return counted(number, noun, plural)
        from babel.numbers import format_decimal

        form = ({"one": noun} | forms).get(locale.plural_form(number), plural or noun + "s")
        return f"{format_decimal(number, locale=locale)} {form}"

    def _locale(self) -> Any:
        """None for English, which needs no Babel."""
        locale = self._language != ENGLISH and locale_of(self._language)
        return locale if locale and locale.language != ENGLISH else None

    def _replace(self, text: Any, old: str, new: str) -> str:
        self._spend(0, str(text).count(str(old)) * len(str(new)))
        return str(text).replace(str(old), str(new))


def _round(value: float, places: int = 0) -> float:
    return round(value, max(-20, min(20, places)))


class _Metering(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends | nodes.Block):
            raise jinja2.TemplateSyntaxError(
                "a template stands alone: no include, import or block", node.lineno
            )
        node = super().generic_visit(node, *args, **kwargs)
        if isinstance(node, nodes.For):
            node.iter = _through("_turns", node.iter, nodes.Const(_size(node)))
        elif isinstance(node, nodes.Macro | nodes.CallBlock):
            # A loop of one turn, so that each call pays for the body's length as a turn of a loop does.
            toll = _through("_turns", nodes.Const((0,)), nodes.Const(_size(node)))
            node.body.insert(
                0, nodes.For(nodes.Name("_", "store"), toll, [], [], None, False, lineno=node.lineno)
            )
            if isinstance(node, nodes.CallBlock) and isinstance(node.call, nodes.Filter):
                node.call = node.call.node
        if isinstance(node, nodes.TemplateData):
            return _through("_charged", nodes.MarkSafe(nodes.Const(node.data), lineno=node.lineno))
        charged = (
            isinstance(node, (*_CHARGED, nodes.Tuple, nodes.Const)) and getattr(node, "ctx", "load") == "load"
        )
        return _through("_charged", node) if charged else node


def _size(node: nodes.Node) -> int:
    return 1 + sum(1 for _ in node.find_all(nodes.Stmt))


def _through(name: str, node: Any, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)
