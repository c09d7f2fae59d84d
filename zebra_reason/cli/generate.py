"""The `generate` command."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from zebra_reason.cli.endings import warn
from zebra_reason.cli.options import LanguageOption, TimeLimitOption
from zebra_reason.languages.language import language as words_of
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.teaching.themes import THEMES
from zebra_reason.trace.model import Grade

MOST_PUZZLES = 200
_TIME_LIMIT = 300.0
_BETWEEN_PUZZLES = "\n" + "-" * 40 + "\n\n"
_WITH_PLACES = ", ".join(name for name, theme in THEMES.items() if theme.has_places)
_MAGAZINE_STYLE = ", ".join(name for name, theme in THEMES.items() if not theme.has_places)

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
    str | None, typer.Option("--grade", metavar="|".join(Grade), help="How hard it is. The default is medium.")
]
SeedOption = Annotated[int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same puzzle.")]
TechniqueOption = Annotated[
    str | None,
    typer.Option("--technique", metavar="NAME", help="A technique that it must need, from `zebra-reason learn`."),
]
ThemeOption = Annotated[
    str | None,
    typer.Option("--theme", metavar="NAME", help=f"With places: {_WITH_PLACES}. Magazine-style: {_MAGAZINE_STYLE}."),
]


def generate(
    houses: HousesOption = None,
    categories: CategoriesOption = None,
    grade: GradeOption = None,
    seed: SeedOption = None,
    technique: TechniqueOption = None,
    theme: ThemeOption = None,
    own: Annotated[
        str | None,
        typer.Option("--from", metavar="FILE", help="Your own categories, one a line, as in “pet: cat, dog, fish”."),
    ] = None,
    count: Annotated[
        int, typer.Option(min=1, max=MOST_PUZZLES, metavar="N", help="How many puzzles. Their seeds count upwards.")
    ] = 1,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Save as .txt, or as .html worksheets with an answer key."),
    ] = None,
    language: LanguageOption = None,
    time_limit: TimeLimitOption = _TIME_LIMIT,
) -> None:
    """Make a new puzzle, with one solution and no spare clue."""
    from zebra_reason.reading.sources import source_text
    from zebra_reason.teaching import generator
    from zebra_reason.views.files import write_atomically
    from zebra_reason.views.printable import printable
    from zebra_reason.views.progress import progress_bar

    if output:
        _check_output(output, own)
    lists = None if own is None else source_text(own)
    made: list[generator.NewPuzzle] = []
    with progress_bar(count) as show:
        while len(made) < count:
            made.append(
                generator.generate(
                    houses, categories, grade, seed=made[-1].seed + 1 if made else seed, technique=technique,
                    theme=theme, own=lists, language=language, time_limit=time_limit,
                    progress=lambda share: show(len(made) + share),
                )
            )  # fmt: skip
    text = _BETWEEN_PUZZLES.join(new.text for new in made)
    if output is None:
        print(printable(text, keep="\n"), end="")
    elif output.suffix.lower() == ".txt":
        write_atomically(output, text)
    else:
        from zebra_reason.views.html.worksheets import worksheets

        write_atomically(
            output, worksheets([replace(x.trace, puzzle=replace(x.puzzle, notes=(x.story,))) for x in made])
        )
    if seed is None:
        warn(words_of(made[0].trace.language).say("hints.seed", seed=made[0].seed))


def _check_output(output: Path, own: str | None) -> None:
    """Before the work, which may be long."""
    if output.suffix.lower() not in (".txt", ".html", ".htm"):
        raise PuzzleError(f"{excerpt(output.name)} is in no format for new puzzles.", "End its name in .html or .txt.")
    if not output.parent.is_dir():
        raise PuzzleError(f"There is no folder {excerpt(str(output.parent), 200)}.", "Make it first.")
    if own and output.exists() and Path(own).exists() and output.samefile(own):
        raise PuzzleError("That would overwrite your categories.", "Choose another name for the output.")
