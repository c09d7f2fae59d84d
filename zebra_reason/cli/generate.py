"""The `generate` command."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from zebra_reason.cli.endings import warn
from zebra_reason.cli.keyboard import command_line
from zebra_reason.cli.loading import is_input
from zebra_reason.cli.options import CopyOption, JobsOption, LanguageOption, ShowGradeOption, TimeLimitOption
from zebra_reason.languages.language import language as words_of
from zebra_reason.languages.language import theme_names
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.trace.model import Grade

_TIME_LIMIT = 300.0
_THEMES = [*theme_names(), "knights", "teams", "suspects"]
_GRADES = "|".join(Grade)

HousesOption = Annotated[
    int | None, typer.Option("--houses", metavar="N", help="How many houses or other rows: 2 to 8. The default is 4.")
]
CategoriesOption = Annotated[
    int | None,
    typer.Option(
        "--categories", metavar="N", help="How many categories, not counting the houses: 1 to 8. The default is 3."
    ),
]
GradeOption = Annotated[
    str | None, typer.Option("--grade", metavar=_GRADES, help="How hard it is. The default is medium.")
]
SeedOption = Annotated[int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same puzzle.")]
TechniqueOption = Annotated[
    str | None,
    typer.Option("--technique", metavar="NAME", help="A technique that it must need, from `zebra-reason learn`."),
]
ThemeOption = Annotated[
    str | None,
    typer.Option("--theme", metavar="NAME|FILE", help=f"A theme file of your own, or: {', '.join(_THEMES)}."),
]


def generate(
    houses: HousesOption = None,
    categories: CategoriesOption = None,
    grade: Annotated[
        str | None,
        typer.Option(metavar=_GRADES, help="The default is medium. A range such as easy-hard gives a set that climbs."),
    ] = None,
    seed: SeedOption = None,
    technique: TechniqueOption = None,
    theme: ThemeOption = None,
    own: Annotated[
        str | None,
        typer.Option("--from", metavar="FILE", help="Your own categories, one a line, as in “pet: cat, dog, fish”."),
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", help="How many puzzles: up to 200, or a million in a data set.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Save as .txt, as .html to print or play, or as a .jsonl data set."
        ),
    ] = None,
    copy: CopyOption = None,
    show_grade: ShowGradeOption = False,
    jobs: JobsOption = None,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = _TIME_LIMIT,
) -> None:
    """Make a new puzzle, with one solution and just the clues that its grade needs."""
    from zebra_reason.files import write_atomically
    from zebra_reason.teaching.generating.generator import generate_set, text_of_set
    from zebra_reason.teaching.generating.own import has_clues
    from zebra_reason.teaching.generating.request import climb
    from zebra_reason.views.printable import printable
    from zebra_reason.views.terminal.progress import progress_bar

    if output:
        _check_output(output, own or theme)
    is_data = output is not None and output.suffix.lower() == ".jsonl" and copy is None
    write_page = None if is_data else _page_writer(output, copy)
    name, own_text = theme_or_text(theme, own)
    if own_text and has_clues(own_text, Deadline(time_limit)):
        command = command_line("export", own or theme or "", "--as", "worksheet", "-o", "sheet.html")
        warn(f"Warning: only the lists are used, and the clues will be new. To hand out your own puzzle: {command}")
    if output and is_data:
        _write_data_set(
            output, 1 if count is None else count, houses=houses, categories=categories, grade=grade, seed=seed,
            technique=technique, theme=name, own=own_text, language=language, jobs=jobs, time_limit=time_limit,
        )  # fmt: skip
        return
    with progress_bar(len(climb(grade, count))) as show:
        made = generate_set(
            count, houses, categories, grade, seed=seed, technique=technique, theme=name, own=own_text,
            language=language, time_limit=time_limit, progress=show,
        )  # fmt: skip
    text = text_of_set(made)
    if output is None:
        print(printable(text, keep="\n"), end="")
    else:
        write_atomically(output, write_page([new.trace for new in made], show_grade=show_grade) if write_page else text)
    if seed is None:
        warn(words_of(made[0].trace.language).say("hints.seed", seed=made[0].seed))


def _write_data_set(output: Path, count: int, **wishes: Any) -> None:
    from zebra_reason.batching.data_sets import generate_data_set
    from zebra_reason.views.terminal.progress import progress_bar

    start, before = time.monotonic(), list[int]()

    def progress(done: int) -> None:
        before[:] = before or [done - 1]
        show(done)

    with progress_bar(count) as show:
        made = generate_data_set(output, count, progress=progress, **wishes)
    rate = f", made at {(made - before[0]) / (time.monotonic() - start):.1f} a second" if before else ""
    warn(f"{output} has {made:,} puzzles{rate}.")
    if made < count:
        warn("This size has no more: every further try gave one of these under other names. Ask for a larger size.")


def theme_or_text(theme: str | None, own: str | None = None) -> tuple[str | None, str | None]:
    """The name of a bundled theme, and the text of a teacher's file. `--theme` may give either."""
    from zebra_reason.reading.sources import source_text

    if own is None and theme and theme.lower() not in _THEMES and (Path(theme).suffix or Path(theme).exists()):
        theme, own = None, theme
    return theme, None if own is None else source_text(own)


def _page_writer(output: Path | None, copy: str | None) -> Callable[..., str] | None:
    if copy is None and (output is None or output.suffix.lower() == ".txt"):
        return None
    if output is None:
        raise PuzzleError("--as is for a file.", "Name one, as in -o set.html.")

    from zebra_reason.views.exports.export import COPIES, checked_copy

    return COPIES[checked_copy(output, copy or "worksheet")]


def _check_output(output: Path, own: str | None) -> None:
    """Before the work, which may be long."""
    if output.suffix.lower() not in (".txt", ".html", ".htm", ".jsonl"):
        raise PuzzleError(
            f"{excerpt(output.name)} is in no format for new puzzles.", "End its name in .html, .txt or .jsonl."
        )
    if not output.parent.is_dir():
        raise PuzzleError(f"There is no folder {excerpt(str(output.parent), 200)}.", "Make it first.")
    if own and is_input(output, own):
        raise PuzzleError("That would overwrite your categories.", "Choose another name for the output.")
