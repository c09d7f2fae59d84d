"""A reason that is given by picking clues and marks on the board."""

from collections.abc import Collection, Sequence

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.forms import stated
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.teaching.judging.grounds import Grounds
from zebra_reason.teaching.judging.model import JudgedLine, LineVerdict
from zebra_reason.wording.voice import Voice


def weigh(
    puzzle: Puzzle, mark: Mark, clues: Collection[str], premises: Sequence[Mark], words: Language, deadline: Deadline
) -> JudgedLine:
    """It says only whether the mark follows from what was picked, so a bad reason gives nothing away."""
    grounds, claim, facts = Grounds(puzzle, deadline), stated(mark), [*map(stated, premises)]
    picked, voice = [*clues, *grounds.unnumbered], Voice(puzzle, words.code)
    if not grounds.example(picked, facts):
        return JudgedLine(LineVerdict.FALSE, words.say("work.picked.clash"))
    if other := grounds.example(picked, [*facts, stated(mark.opposite)]):
        shown = grounds.shown(other, [claim, *facts, *map(grounds.logic, clues)])
        reason = [words.say("work.picked.open"), words.say("work.counterexample", facts=voice.marks(shown))]
        return JudgedLine(LineVerdict.UNSUPPORTED, words.join(reason, "sentences"), counterexample=shown)
    if grounds.easy_way(claim, picked, facts) is None:
        return JudgedLine(LineVerdict.LEAP, words.say("work.picked.leap"))
    return JudgedLine(LineVerdict.SOUND, words.say("work.picked.holds"))
