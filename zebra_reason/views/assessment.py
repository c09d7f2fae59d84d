"""An assessment as paragraphs, for a terminal or a page."""

from collections.abc import Iterator

from rich.console import Group

from zebra_reason.languages.language import language
from zebra_reason.notation.spelling import Spelling
from zebra_reason.puzzle.marks import Item
from zebra_reason.teaching.assessing.assessment import Assessment, Remedy, Suggestion
from zebra_reason.teaching.assessing.counting import MOST_COUNTED
from zebra_reason.views.summary import caveats, grade_name, meanings, set_aside, techniques_used
from zebra_reason.views.terminal.blocks import caveat_lines, clue_lines, section, spaced
from zebra_reason.views.terminal.console import Paragraph, labels, literal
from zebra_reason.wording.voice import Voice


def assessment_text(found: Assessment) -> Group:
    return spaced(*assessment_blocks(found, language(found.puzzle.language).say("reader.forward.review")))


def assessment_blocks(found: Assessment, way_forward: str) -> list[list[Paragraph]]:
    """`way_forward` says where to correct a reading that is in doubt."""
    return [block for block in _Report(found, way_forward).blocks() if block]


class _Report:
    def __init__(self, found: Assessment, way_forward: str) -> None:
        self._way_forward = way_forward
        self._found, self._puzzle, self._words = found, found.puzzle, language(found.puzzle.language)

    def blocks(self) -> Iterator[list[Paragraph]]:
        found, puzzle, say = self._found, self._puzzle, self._words.say
        yield [Paragraph(literal(puzzle.title or say("summary.untitled"), "title"))]
        yield self._verdict()
        yield self._reading()
        yield section(say("summary.heading.notes"), (Paragraph(literal(note), "  • ") for note in puzzle.notes))
        yield self._open()
        yield self._additions()
        yield from self._contradiction()
        yield self._spare()
        yield [] if found.is_complete else [self._line("out_of_time", "doubtful")]

    def _verdict(self) -> list[Paragraph]:
        found, words = self._found, self._words
        if found.solutions is None:
            return []
        key = "more" if found.has_more else {0: "none", 1: "one"}.get(found.solutions, "several")
        verdict = self._say(f"solutions.{key}", count=found.solutions)
        verdict = self._say("as_read", verdict=verdict) if found.may_be_misread else verdict
        lines = [literal(verdict, {"one": "good", "none": "bad"}.get(key, "doubtful"))]
        if found.grade:
            lines += [literal(self._say("answered"))] * (key != "one")
            lines.append(literal(words.say("summary.graded", grade=grade_name(found.grade, words.code))))
            lines.append(literal(self._say("techniques", techniques=techniques_used(found.techniques, words.code))))
        return list(map(Paragraph, lines))

    def _reading(self) -> list[Paragraph]:
        puzzle, code = self._puzzle, self._words.code
        if not self._found.may_be_misread:
            return []
        lead = self._line("reading.check" if self._found.solutions == 1 else "reading.at_fault", "heading")
        lines = [*set_aside(puzzle, code), *caveats(puzzle, code), self._way_forward]
        return [lead, *caveat_lines(lines)]

    def _open(self) -> list[Paragraph]:
        """Items of one category that may have the same rows share a line."""
        alike: dict[tuple[str, tuple[Item, ...]], list[str]] = {}
        for item, rows in self._found.open.items():
            alike.setdefault((item.category, rows), []).append(item.name)
        join, lines = self._words.join, []
        for (category, rows), names in alike.items():
            options = {"rows": self._puzzle.rows.name, "options": join((row.name for row in rows), "or")}
            key = "open.anywhere" if len(rows) == self._puzzle.size else "open.among"
            lines.append(self._say(key, items=join(dict.fromkeys(names), "plain"), category=category, **options))
        return section(self._say("open.heading"), (Paragraph(literal(line), "  • ") for line in lines))

    def _additions(self) -> list[Paragraph]:
        if not (add := self._found.add):
            return []
        lead = self._line("add.fewest" if self._found.is_fewest else "add.enough", "heading", count=len(add))
        return [lead, *(line for clue in add for line in self._suggested(clue, "  • "))]

    def _contradiction(self) -> Iterator[list[Paragraph]]:
        """Each clue stands with its meaning, since a misreading that the reader was sure of would show here."""
        found, voice, say = self._found, Voice(self._puzzle, self._words.code), self._words.say
        clues = [self._puzzle.clue(id) for id in found.clash]
        read_as = {clue.id: say("summary.meaning", meaning=voice.clue(clue)) for clue in clues}
        yield section(say("summary.heading.clash"), clue_lines(clues, read_as))
        best_first = sorted(found.remedies, key=lambda remedy: (remedy.solutions > 1, not remedy.change))
        each = zip(best_first, labels(remedy.clue for remedy in best_first), strict=True)
        yield section(self._say("drop.one"), (line for remedy, label in each for line in self._remedy(remedy, label)))
        if found.drop_together:
            yield [self._line("drop.together", "heading", clues=self._words.join(found.drop_together))]

    def _remedy(self, remedy: Remedy, label: str) -> Iterator[Paragraph]:
        key = "more" if remedy.solutions > MOST_COUNTED else "one" if remedy.solutions == 1 else "several"
        sentences = [self._say(f"drop.leaves.{key}", count=min(remedy.solutions, MOST_COUNTED))]
        sentences += [self._say("drop.change")] * bool(remedy.change)
        yield Paragraph(literal(self._words.join(sentences, "sentences")), f"  {label}")
        if remedy.change:
            yield from self._suggested(remedy.change, " " * (len(label) + 4))

    def _spare(self) -> list[Paragraph]:
        found = self._found
        if not found.spare:
            return [self._line("spare.none")] if found.solutions and found.is_complete else []
        clues = clue_lines([self._puzzle.clue(id) for id in found.spare], meanings(self._puzzle, self._words.code))
        return [*section(self._say("spare.heading"), clues), self._line("spare.advice", count=len(found.spare))]

    def _suggested(self, clue: Suggestion, label: str) -> Iterator[Paragraph]:
        yield Paragraph(literal(clue.text), label)
        yield Paragraph(literal(f"=> {Spelling(self._puzzle).logic(clue.logic)}", "faint"), " " * len(label))

    def _line(self, key: str, style: str = "", **values: object) -> Paragraph:
        return Paragraph(literal(self._say(key, **values), style))

    def _say(self, key: str, **values: object) -> str:
        return self._words.say(f"assess.{key}", **values)
