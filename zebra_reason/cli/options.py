"""The arguments and options that several commands share."""

from typing import Annotated

import typer

from zebra_reason.languages.language import codes, language


def _known_language(code: str | None) -> str | None:
    return None if code is None else language(code.lower()).code


def _positive(seconds: float) -> float:
    if not seconds > 0:  # Written this way round, it refuses NaN too.
        raise typer.BadParameter("Give a number of seconds above zero.")
    return seconds


PUZZLE_HELP = (
    "A puzzle file, a saved trace, - for standard input, or a name from `zebra-reason list`. "
    "FILE:2 is the second of several puzzles in a file."
)

PuzzleArgument = Annotated[str, typer.Argument(metavar="PUZZLE", help=PUZZLE_HELP, show_default=False)]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--language",
        metavar="|".join(codes()),
        callback=_known_language,
        help="The language to write in. The default is the puzzle's own.",
    ),
]
TimeLimitOption = Annotated[
    float,
    typer.Option("--time-limit", metavar="SECONDS", callback=_positive, help="Stop reading and solving after this."),
]
ReplyOption = Annotated[
    str | None,
    typer.Option("--reply", metavar="FILE", help="Read the puzzle by a chatbot's answer to `zebra-reason prompt`."),
]
ModelOption = Annotated[
    str | None,
    typer.Option(
        "--model",
        metavar="NAME",
        help="Have this model read the puzzle, at OPENAI_BASE_URL with OPENAI_API_KEY.",
    ),
]
WaitOption = Annotated[
    float, typer.Option("--wait", metavar="SECONDS", callback=_positive, help="How long to wait for the model.")
]
ShowGradeOption = Annotated[bool, typer.Option("--show-grade", help="Put the grade on the pupil's copy too.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]
CopyOption = Annotated[
    str | None,
    typer.Option(
        "--as",
        metavar="worksheet|game",
        help="For .html: a pupil's copy, to print with its key or to play in a browser.",
    ),
]
QuestionOption = Annotated[
    int | None, typer.Option("--question", metavar="N", help="Go to this one of the questions with options.")
]
JobsOption = Annotated[
    int | None, typer.Option("--jobs", "-j", min=1, max=256, metavar="N", help="Processes. The default is one a core.")
]
