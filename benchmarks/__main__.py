"""python -m benchmarks [PART]... [--write]"""

import compileall
import platform
import re
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from penpaper_print.generation.workers import cores
from penpaper_print.logic.kernel import native

from .jobs import books, jobs, languages, pads, scale, studio
from .kinds import games, kinds, words
from .peers import qqwing, tatham
from .site import site

PARTS = {
    part.__name__: part
    for part in (qqwing, tatham, kinds, words, games, pads, jobs, studio, site, books, languages, scale)
}
_PAGE = Path(__file__).parent.parent / "docs" / "figures.md"
_START, _END = "<!-- figures -->", "<!-- end figures -->"


def _setting() -> str:
    cpu = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpu.read_text(encoding="utf-8")) if cpu.exists() else None
    return (
        f"Measured on {model[1] if model else platform.processor() or platform.machine()}, {cores()} cores, "
        f"{platform.system()}, {platform.python_implementation()} {platform.python_version()}, "
        f"with the {native.status()}."
    )


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--write", is_flag=True, help="Put the tables into docs/figures.md.")
def main(parts: tuple[str, ...], write: bool) -> None:
    """Time some parts, or all, and print each figure beside its target."""
    if write and parts:
        raise click.UsageError("--write replaces every table; name no parts")
    # An install leaves bytecode, but a checkout may have none, and every start would then compile it all.
    compileall.compile_dir(Path(native.HERE).parents[1], quiet=1)
    blocks = []
    for part in (_setting, *(PARTS[name] for name in parts or PARTS)):
        # A process for each part: no warm caches, and no peak of memory for a command to inherit.
        with ProcessPoolExecutor(1) as fresh:
            blocks.append(fresh.submit(part).result())
        click.echo(blocks[-1] + "\n")
    if write:
        before, _, rest = _PAGE.read_text(encoding="utf-8").partition(_START)
        _PAGE.write_text(
            "\n\n".join([before + _START, *blocks, _END + rest.partition(_END)[2]]), encoding="utf-8"
        )


if __name__ == "__main__":
    main()
