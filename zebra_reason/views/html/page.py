"""A trace as one self-contained web page."""

from typing import Any

from zebra_reason.puzzle.marks import Mark
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.links import links
from zebra_reason.trace.model import StepKind
from zebra_reason.trace.whole import Trace
from zebra_reason.views.html.keys import Keys
from zebra_reason.views.html.rendering import render
from zebra_reason.views.outline import Entry, outline, telling
from zebra_reason.views.printable import printable
from zebra_reason.views.summary import Summary


def page(trace: Trace, frame: str = "") -> str:
    """The walk-through. Without its script, and in print, the page is the whole explanation as a document."""
    return render("page.html", trace.language, walk=Walk(trace), frame=frame)


class Walk:
    """What the template of an explanation needs."""

    def __init__(self, trace: Trace) -> None:
        self.trace, self.entries, self.keys = trace, outline(trace), Keys(trace.puzzle, trace.language)
        self.story = _story(trace, self.entries, self.keys)

    @property
    def warning(self) -> str:
        """The verdict, for the first screen, unless all is well."""
        trace = self.trace
        is_well = trace.status.is_settled and not trace.puzzle.may_be_misread
        return "" if is_well else Summary(trace).status

    @property
    def legend(self) -> list[str]:
        steps = self.trace.steps
        rare = {"clash": any(step.conflict_at for step in steps), "supposed": any(step.depth for step in steps)}
        return ["tick", "cross", "new", "out", "premise", *filter(rare.get, rare)]


def _story(trace: Trace, entries: list[Entry], keys: Keys) -> dict[str, Any]:
    """What the script needs, worked out here so that it only looks things up. It counts steps from 1, in order.

    A step's `made` maps each mark that it newly brings to the one of its own marks that implies it. These stand
    `until` a backtrack drops them. `linked` maps each mark that only follows from two ticks to those ticks.
    """
    words, grid = keys.words, Grid(trace.puzzle)
    positions = {entry.step.id: position for position, entry in enumerate(entries, 1)}
    sentences: dict[str, str] = {}

    def key(mark: Mark) -> str:
        if (name := keys.key(mark)) not in sentences:
            sentences[name] = keys.sentence(mark)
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
                "clues": keys.clues(step.clues),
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
                words.say("exports.page.guess", number=step.id, mark=keys.voice.mark(step.marks[0]))
            )
    for link in links(grid) if keys.has_staircase else ():
        steps[positions[link.origin] - 1]["linked"][key(link.mark)] = [*map(key, link.ticks)]
    thoughts = [
        {
            "start": positions[told.steps[0].id],
            "end": positions[told.steps[-1].id],
            "clues": keys.clues(told.clues),
            "premises": [*map(key, told.premises)],
            "marks": [*map(key, told.marks)],
        }
        for told in telling(trace)
    ]
    shown = {name: words.entry(f"exports.{name}") for name in ("why", "control")}
    shown["keyStep"] = words.say("chapters.key_step")
    return {"steps": steps, "thoughts": thoughts, "sentences": sentences, "words": shown}
