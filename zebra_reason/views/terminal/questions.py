"""A question with options as text for a terminal: to read, or to try first."""

import sys
from collections.abc import Iterable
from dataclasses import replace

from rich.cells import cell_len
from rich.console import Group, RenderableType

from zebra_reason.trace.model import Arrangement
from zebra_reason.trace.whole import Trace
from zebra_reason.views.questions import Worked, worked
from zebra_reason.views.summary import Summary
from zebra_reason.views.terminal.blocks import clue_lines, spaced, step_lines
from zebra_reason.views.terminal.console import Paragraph, literal
from zebra_reason.views.terminal.dialogue import Dialogue


def question_text(question: Worked, proof: bool = False) -> list[RenderableType]:
    """With `proof`, each reason gives way to its steps, where it has any."""
    told = step_lines(question.steps) if proof else (Paragraph(literal(text), "  ") for text in question.telling)
    lines: list[RenderableType] = [*_asked(question), *told]
    for offer in question.offers:
        label = f"  {offer.sign if question.is_answered else ' '} ({offer.label}) "
        lines.append(
            Paragraph(
                literal(offer.text, "good" if offer.is_right else ""),
                label,
                label_style="good" if offer.is_right else "cyan",
            )
        )
        reason = [Paragraph(literal(offer.reason, "" if offer.is_right else "faint"), " " * cell_len(label))] * bool(
            offer.reason
        )
        lines += (
            [replace(x, label=f"    {x.label}") for x in step_lines(offer.steps)] if proof and offer.steps else reason
        )
    return [*lines, *_arrangements(question.arrangements), Paragraph(literal(question.answer, "heading"), "  ")]


def _asked(question: Worked) -> list[Paragraph]:
    return [Paragraph(literal(question.heading, "heading")), Paragraph(literal(question.text), "  ")]


def _arrangements(named: Iterable[tuple[str, Arrangement]]) -> list[Paragraph]:
    return [Paragraph(literal(each.text), f"  {name}  ") for name, each in named]


def quiz(trace: Trace) -> int:
    """Put each question, and take the picks from standard input. Returns how many were right at the first try."""
    talk, questions, right, asked = Dialogue(trace.language, sys.stdout), worked(trace), 0, 0
    say = talk.language.say
    story = [Paragraph(literal(trace.puzzle.story))] * bool(trace.puzzle.story)
    talk.console.print(
        spaced([Paragraph(literal(Summary(trace).title, "title"))], story, [*clue_lines(trace.puzzle.written)])
    )
    for question in questions:
        talk.show()
        talk.console.print(Group(*_asked(question)))
        offers, wrong = {offer.label.casefold(): offer for offer in question.offers}, 0
        while (
            pick := talk.choice(say("questions.view.pick"), [], {x: offer.text for x, offer in offers.items()})
        ) and not offers[str(pick)].is_right:
            offer, wrong = offers[str(pick)], wrong + 1
            talk.show(talk.language.join([say("questions.view.wrong"), offer.reason], "sentences"), "doubtful")
            talk.console.print(Group(*_arrangements(x for x in question.arrangements if x[1] in offer.arrangements)))
        if talk.has_ended:
            break
        right, asked = right + bool(pick and not wrong), asked + 1
        talk.show(say("questions.view.right") if pick else "", "good")
        talk.console.print(Group(*question_text(question)[2:]))
    talk.show()
    talk.show(say("questions.view.score", right=right, count=asked), "heading")
    return right
