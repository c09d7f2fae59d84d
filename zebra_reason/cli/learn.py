"""The `learn` command."""

from pathlib import Path
from typing import Annotated

import typer

from zebra_reason.cli.endings import Ending
from zebra_reason.cli.options import LanguageOption
from zebra_reason.languages.language import language as words_of
from zebra_reason.puzzle.errors import PuzzleError


def learn(
    technique: Annotated[
        str | None,
        typer.Argument(
            metavar="[TECHNIQUE]",
            help="Or `next`, to go on with the course. Leave it out to see the course.",
            show_default=False,
        ),
    ] = None,
    answer: Annotated[
        str | None, typer.Option(metavar="MARK", help='Check your answer to the exercise, such as "Ann != 1".')
    ] = None,
    show: Annotated[bool, typer.Option("--show", help="Show the answer to the exercise.")] = False,
    drill: Annotated[
        int | None, typer.Option(metavar="N", help="Work through so many exercises, 1 to 20, in one sitting.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Save the lesson as .html to print, with its key."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another number gives other exercises.")] = 0,
    language: LanguageOption = None,
) -> None:
    """Show the course of techniques, or teach one."""
    from zebra_reason.teaching.course import EXERCISES, PUZZLES, Course
    from zebra_reason.teaching.lessons import lesson
    from zebra_reason.views.terminal.blocks import spaced
    from zebra_reason.views.terminal.console import Paragraph, TextConsole, literal
    from zebra_reason.views.terminal.lessons import course_text, lesson_text, way_on, worked

    console, code = TextConsole(), language or "en"
    if technique is None:
        if answer is not None or show or drill is not None or output:
            raise PuzzleError("There is no exercise without a technique.", "Name one, as in `learn edge --show`.")
        console.print(course_text(code))
        return
    if technique in PUZZLES.values():
        raise PuzzleError("That stop of the course is a puzzle.", f"Play it: `zebra-reason play {technique}`.")
    if technique == "next":
        progress = Course.load()
        if progress.next is None or progress.next in PUZZLES.values():
            if output:
                raise PuzzleError("No lesson comes next, so there is none to save.", "`learn` shows what does.")
            console.print(spaced(way_on(progress, code)))
            return
        technique, seed = progress.next, seed or progress.lessons
        drill = EXERCISES if drill is None and answer is None and not show else drill
    if (drill is not None or output) and (answer is not None or show):
        raise PuzzleError("--answer and --show are for a single exercise.", "Leave them out, or --drill and -o.")
    if output and output.suffix.lower() not in (".html", ".htm"):
        raise PuzzleError("A lesson to print is a web page.", "End its name in .html, and print it from a browser.")
    if output:
        from zebra_reason.files import write_atomically
        from zebra_reason.views.html.lesson import PRINTED_EXERCISES, lesson_sheet

        count = PRINTED_EXERCISES if drill is None else drill
        write_atomically(output, lesson_sheet(lesson(technique, seed=seed, language=code, exercises=count)))
        return
    found = lesson(technique, seed=seed, language=code, exercises=1 if drill is None else drill)
    if drill:
        from zebra_reason.views.terminal import drill as drilling

        drilling.drill(found)
        console.print(Paragraph(literal(words_of(code).say("lessons.drill.more", seed=seed + 1))))
        return
    if answer is None and not show:
        options = f" --seed {seed}" * bool(seed) + f" --language {language}" * bool(language)
        console.print(lesson_text(found, f"zebra-reason learn {found.name}{options}"))
        return
    is_right, reply = (True, "") if answer is None else found.practice.judge(answer)
    replies = [Paragraph(literal(reply, "good" if is_right else "doubtful"))] if reply else []
    console.print(
        spaced(replies, worked(found.practice, words_of(code).say("lessons.answer")) if is_right or show else [])
    )
    if not is_right:
        raise typer.Exit(Ending.UNSETTLED)
