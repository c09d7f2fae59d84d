"""A puzzle as a pupil gets it, on paper or in a game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from zebra_reason.languages.language import language
from zebra_reason.notation.spelling import Spelling
from zebra_reason.puzzle.model import Clue
from zebra_reason.reading.layout.sentences import looks_like_notation
from zebra_reason.reading.tokens.lexicon import lexicon
from zebra_reason.trace.whole import Trace
from zebra_reason.views.summary import Summary
from zebra_reason.wording.voice import Voice


def titles(traces: Sequence[Trace]) -> list[str]:
    """Those of a set are numbered."""
    plain, say = [Summary(trace).title for trace in traces], language(traces[0].language).say
    return [say("exports.sheet.numbered", number=n, title=x) for n, x in enumerate(plain, 1)] if plain[1:] else plain


@dataclass(frozen=True)
class Copy:
    trace: Trace
    title: str

    @property
    def clues(self) -> list[Clue]:
        """A pupil gets words for a clue that was typed in the notation."""
        puzzle, code = self.trace.puzzle, self.trace.language
        voice, spelling = Voice(puzzle, code), Spelling(puzzle)
        return [
            replace(clue, text=voice.sentence(clue.logic))
            if looks_like_notation(clue.text, lexicon(code)) or clue.text == spelling.logic(clue.logic)
            else clue
            for clue in puzzle.clues
        ]

    @property
    def asides(self) -> list[str]:
        """What the reader could not use is still a part of the puzzle."""
        puzzle = self.trace.puzzle
        return [aside.text for aside in puzzle.set_aside if all(aside.text not in clue.text for clue in puzzle.clues)]
