"""A trace as one self-contained web page."""

from typing import Any

from zebra_reason.languages.language import language
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.links import links
from zebra_reason.trace.model import StepKind, Trace
from zebra_reason.views.html.diagram import diagram
from zebra_reason.views.html.rendering import render
from zebra_reason.views.outline import Entry, outline
from zebra_reason.views.printable import printable
from zebra_reason.wording.voice import Voice

_WIDEST_STAIRCASE = 64


def page(trace: Trace) -> str:
    """The walk-through. Without its script, and in print, the page is the whole explanation as a document."""
    puzzle, entries = trace.puzzle, outline(trace)
    items = [item for category in puzzle.categories for item in category.members]
    index = {item: number for number, item in enumerate(items)}
    has_staircase = len(items) - puzzle.size <= _WIDEST_STAIRCASE
    return render(
        "page.html",
        trace.language,
        trace=trace,
        entries=entries,
        index=index,
        has_staircase=has_staircase,
        diagram=diagram(puzzle, entries),
        story=_story(trace, entries, index, has_staircase),
    )


def _story(trace: Trace, entries: list[Entry], index: dict[Item, int], has_staircase: bool) -> dict[str, Any]:
    """What the script needs, worked out here so that it only looks things up. It counts steps from 1, in order.

    A mark's key is its two items' numbers, then `+` or `x`. A step's `made` maps each mark that it newly brings to
    the one of its own marks that implies it. These stand `until` a backtrack drops them. `linked` maps each mark that
    only follows from two ticks to those ticks.
    """
    puzzle, words = trace.puzzle, language(trace.language)
    voice, grid = Voice(puzzle, trace.language), Grid(puzzle)
    positions = {entry.step.id: position for position, entry in enumerate(entries, 1)}
    clue_numbers = {clue.id: number for number, clue in enumerate(puzzle.clues)}
    sentences: dict[str, str] = {}

    def key(mark: Mark) -> str:
        low, high = sorted((index[mark.a], index[mark.b]))
        name = f"{low}-{high}{'+' if mark.together else 'x'}"
        if name not in sentences:
            sentences[name] = printable(words.say("exports.statement", mark=voice.mark(mark)))
        return name

    steps: list[dict[str, Any]] = []
    for position, entry in enumerate(entries, 1):
        step = entry.step
        if step.kind is StepKind.BACKTRACK and grid.guesses:
            for dropped in steps[positions[grid.guesses[-1].id] - 1 :]:
                dropped.setdefault("until", position)
        grid.apply(step)
        made = {
            key(fact): key(mark) for mark in step.marks for fact in grid.implied(mark) if grid.origin(fact) == step.id
        }
        steps.append(
            {
                "kind": step.kind,
                "title": printable(words.say("exports.step_title", number=step.id, technique=entry.technique)),
                "isKey": entry.is_key,
                "clues": [clue_numbers[id] for id in step.clues],
                "premises": [key(premise) for premise in step.premises],
                "marks": [key(mark) for mark in step.marks],
                "clash": [key(Mark(a, b, True)) for a, b in step.conflict_at],
                "made": made,
                "linked": {},
                "sources": [positions[source] for source in entry.sources],
                "guesses": [positions[guess.id] for guess in grid.guesses],
            }
        )
        if step.kind is StepKind.ASSUME:
            steps[-1]["guess"] = printable(
                words.say("exports.page.guess", number=step.id, mark=voice.mark(step.marks[0]))
            )
    for link in links(grid) if has_staircase else ():
        steps[positions[link.origin] - 1]["linked"][key(link.mark)] = [*map(key, link.ticks)]
    shown = {name: words.entry(f"exports.{name}") for name in ("legend", "why", "control", "open")}
    return {"steps": steps, "sentences": sentences, "words": shown | {"keyStep": words.say("chapters.key_step")}}
