"""Commands that work on a spec."""

from pathlib import Path

import click

from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import counted, listed, match, quoted, suggest

from .paths import new_path, typed_path
from .report import dpi_option, jobs_option, progress_bars, say, tell_result

_STARTER = "starter"


@click.command()
@click.argument("spec", type=typed_path)
@click.option(
    "--output",
    "-o",
    type=new_path,
    default="output",
    metavar="DIR",
    help="The folder to write to; left out, output.",
)
@jobs_option
@click.option("--locked", is_flag=True, help="Fail rather than change the lock file.")
@click.option("--png", is_flag=True, help="Also write every page as a picture, into STEM-png.")
@dpi_option
def build(spec: Path, output: Path, jobs: int | None, locked: bool, png: bool, dpi: int | None) -> None:
    """Build a book from its YAML spec."""
    from penpaper_print import api
    from penpaper_print.generation.workers import cores

    if output.suffix.lower() == ".pdf" and not output.exists():
        say(f"warning: -o names a folder, so the book goes into a new folder called '{output}'")
    with progress_bars() as progress:
        result = api.build(
            spec, output, jobs=jobs or cores(), locked=locked, png=png, dpi=dpi, progress=progress
        )
    tell_result(result)


@click.command()
@click.argument("spec", type=typed_path)
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
def reroll(spec: Path, ids: tuple[str, ...]) -> None:
    """Replace some puzzles in a book's lock file, and no others.

    An ID is a puzzle's number in the book or its id in the manifest; in a class set, also a pupil's name
    or a sheet's code.
    """
    from penpaper_print.generation.workers import Workers, cores
    from penpaper_print.pipeline.build import reroll_book
    from penpaper_print.spec.load import load_file

    with progress_bars() as progress, Workers(cores()) as workers:
        made = reroll_book(load_file(spec), ids, workers, progress)
    for warning in made.changes:
        say(f"warning: {warning}")
    say(f"Replaced {counted(len(made.fresh), 'puzzle')}. To print: penpaper build {spec}")


@click.command()
@click.argument("spec", type=typed_path, required=False)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="Left out, 8642, or any port that is free."
)
@click.option("--no-browser", is_flag=True, help="Don't open the page.")
def serve(spec: Path | None, port: int | None, no_browser: bool) -> None:
    """Open the studio: make a book in the browser."""
    from penpaper_print.studio.server import serve as serve_studio

    def ready(address: str) -> None:
        say(f"The studio is at {address} (Ctrl-C stops it)")
        if not no_browser:
            click.launch(address)

    serve_studio(spec, port, ready)


@click.command()
@click.argument("example", required=False)
@click.option(
    "--output",
    "-o",
    type=new_path,
    metavar="FILE",
    help="Where to write it; left out, book.yaml or EXAMPLE.yaml.",
)
@click.option(
    "--templates", type=new_path, metavar="DIR", help="Write our templates into DIR instead, to edit."
)
@click.option(
    "--language", default="en", metavar="CODE", help="With --templates: the language to start from."
)
def new(example: str | None, output: Path | None, templates: Path | None, language: str) -> None:
    """Write a commented spec to start from: a short one, or an example book."""
    from penpaper_print.core.shipped import BOOKS, TEMPLATES, example_files
    from penpaper_print.pipeline.output import Staging

    examples = sorted(path.stem for path in BOOKS.glob("*.yaml"))
    if templates:
        from penpaper_print.spec.templates import shipped_file, shipped_names
        from penpaper_print.text.languages import base_of, code_of, worded

        if base_of(code := code_of(language)) not in worded():
            say(f"We have no wording in {quoted(language)}, so these are the English ones to translate.")
        copies = {templates / name: shipped_file(code, name) for name in shipped_names()}
        copies |= {templates / "designs" / path.name: path for path in (TEMPLATES / "designs").glob("*.yaml")}
        then = f"Keep those that you change, and put `templates: {templates}` in your spec."
    elif name := match((example or _STARTER).removesuffix(".yaml"), examples):
        target = output or Path(f"{name if example else 'book'}.yaml")
        copies = {target: BOOKS / f"{name}.yaml"}
        beside = {target.parent / path.name: path for path in example_files(name)}
        copies |= {new: path for new, path in beside.items() if not new.exists()}
        then = f"Edit it, and then: penpaper build {target}"
        then += (
            "" if example else f"\nOther examples: {', '.join(other for other in examples if other != name)}"
        )
    else:
        raise PenpaperError(f"there is no example called {quoted(example)}; {suggest(example, examples)}")
    if taken := next((target for target in copies if target.exists()), None):
        raise PenpaperError(f"'{taken}' exists already; move it away, or name another place")
    with Staging() as staging:
        for target, source in copies.items():
            staging.write(target, source.read_bytes())
        staging.commit()
    say(f"Wrote {templates or listed(copies)}. {then}")
