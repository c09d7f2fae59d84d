"""Marking written reasoning line by line. Where a line can be read in several ways, the kindest counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, takewhile

from zebra_reason.languages.language import Language
from zebra_reason.languages.language import language as find_language
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.forms import all_of, paired
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, Deadline
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.options import having
from zebra_reason.reading.tokens import W, recognise
from zebra_reason.reading.tokens.lexicon import lexicon
from zebra_reason.reading.tokens.scanning import scan
from zebra_reason.reading.work.claims import ClaimReader, Contention
from zebra_reason.reading.work.moves import Clause, Opener, citations, clauses, pattern
from zebra_reason.reading.work.translation import MAX_LINE, translations, work_lines
from zebra_reason.teaching.judging.claims import Beliefs
from zebra_reason.teaching.judging.grounds import Grounds
from zebra_reason.teaching.judging.model import JudgedLine, Judgement, LineVerdict
from zebra_reason.wording.voice import Voice

_GOING_ON = (Opener.THEN, Opener.BUT, Opener.REFUTE)
_MOST_READINGS = 8
_REMARK, _UNREAD = JudgedLine(LineVerdict.REMARK), JudgedLine(LineVerdict.UNREAD)
_UNREAD_REASON = JudgedLine(LineVerdict.REMARK)


def judge(
    puzzle: Puzzle,
    work: str,
    *,
    language: str | None = None,
    reply: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Judgement:
    """Mark a text with a thought a line, such as "House 2 is blue (clue 14)."

    A model's `reply` to its `work_prompt` stands in for the lines that it translates. Raises `PuzzleError` if the work
    is empty or too long, if the puzzle has no solution, or if time runs out.
    """
    lines, words = work_lines(work), find_language(language or puzzle.language)
    marker = _Marker(puzzle, _language_of(work, puzzle), words, Deadline(time_limit))
    meanings = {} if reply is None else translations(reply)
    judged = (replace(marker.line(text, meanings.get(number)), text=text, number=number) for number, text in lines)
    return Judgement(tuple(judged), words.code)


def _language_of(work: str, puzzle: Puzzle) -> str:
    """A few short lines are hard to tell, so the puzzle's own language gets a try as well."""

    def strange(code: str) -> int:
        return sum(len(token.text) for token in scan(work[:MAX_LINE], lexicon(code)) if token.role == W.UNKNOWN)

    return min(dict.fromkeys([puzzle.language, recognise(work).code]), key=strange)


@dataclass
class _Case:
    """`logic` is `None` if what is supposed was not understood. One that `is_brief` ends with its sentence."""

    logic: Expression | None
    is_brief: bool
    is_sure: bool = False
    cited: list[str] = field(default_factory=list)
    claims: list[Expression] = field(default_factory=list)


class _Marker:
    def __init__(self, puzzle: Puzzle, code: str, words: Language, deadline: Deadline) -> None:
        self._grounds = Grounds(puzzle, deadline)
        if not self._grounds.example(self._grounds.clues, []):
            raise PuzzleError(
                "The clues contradict each other, so nothing can be marked.", "`solve` shows which clash."
            )
        self._code, self._words = code, words
        self._reader, self._beliefs = ClaimReader(puzzle, lexicon(code), deadline), Beliefs(self._grounds, words)
        example = Voice(puzzle, words.code).mark(Mark(puzzle.categories[1].members[0], puzzle.rows.members[0], False))
        self._advice = words.say("work.why.unread", example=example)
        self._cases: list[_Case] = []
        self._cited: list[str] = []
        self._is_new_line = True
        """Whether nothing in this line has been judged yet."""
        self._start = 0
        """How many right beliefs there were before this line."""
        self._lent: list[str] = []
        """The clues of lines that were not understood, which may have got anything out of them."""

    def line(self, text: str, meaning: str | None) -> JudgedLine:
        """Its citations are always its own, whatever a model makes of the rest."""
        marked, self._cited = citations(text, self._code, self._grounds.clues)
        self._reader.new_line()
        self._start, self._is_new_line = len(self._beliefs.right), True
        said = [statement.text for statement in self._grounds.puzzle.statements]
        own = clauses(marked, self._code, said) if meaning is None else clauses(meaning, "en", ())
        self._reader.think_of([] if own else self._reader.mentions(marked))
        each = [*self._clauses(own)]
        found = max(each, key=lambda x: x.verdict.weight, default=_REMARK)
        reasons = [found.reason or self._advice * (found.verdict is LineVerdict.UNREAD)]
        missing = [id for id in self._cited if id not in self._grounds.clues and found.verdict.is_error]
        reasons += [self._words.say("work.why.no_clue", clue=id) for id in missing[:1]]
        is_half_read = found.verdict is LineVerdict.SOUND and not self._cited and any(x is _UNREAD_REASON for x in each)
        reasons += [self._words.say("work.why.unread_reason")] * is_half_read
        reasons += [self._words.say("work.translated", meaning=meaning)] * bool(meaning)
        return replace(
            found,
            reason=self._words.join(filter(None, reasons), "sentences"),
            shows=tuple(x for y in each for x in y.shows),
        )

    def _clauses(self, own: Sequence[Clause]) -> Iterator[JudgedLine]:
        is_aside = False
        for clause in own:
            would = bool(pattern(self._code, "would").search(clause.text))
            if clause.is_first and clause.lead not in _GOING_ON and not would:
                self._cases = [*takewhile(lambda case: not case.is_brief, self._cases)]
            for case in self._cases:
                case.cited += self._cited
            # "It is not 5, because then white would be 6" supposes something without saying what.
            is_unspoken = not self._cases and (would or (clause.lead is Opener.THEN and not clause.is_first))
            is_aside = clause.lead is Opener.OTHERWISE or (is_aside and clause.lead in _GOING_ON)
            is_aside |= is_unspoken and clause.is_reason
            if pattern(self._code, "remark").match(clause.text):
                self._reader.think_of(self._reader.mentions(clause.text))
                continue
            if not is_aside:
                yield from self._clause(clause, is_sure=not (is_unspoken and would))
                self._is_new_line = False

    def _clause(self, clause: Clause, is_sure: bool) -> Iterator[JudgedLine]:
        if clause.lead is Opener.REFUTE:
            yield from self._refute()
            return
        if clause.lead in (Opener.OTHER_CASE, Opener.ANY_CASE, Opener.WORKS):  # That a guess works proves nothing.
            self._cases[-1:] = [_Case(None, False)] * (clause.lead is Opener.OTHER_CASE)
        self._reader.look_ahead(clause.supports)
        found = self._reader.read(clause.text)
        if clause.lead in (Opener.IF, Opener.SUPPOSE):
            yield from self._suppose(found, clause)
            return
        if clause.lead is Opener.BECAUSE and not (found or self._reader.mentions(clause.text)):
            yield _UNREAD_REASON
        for at, assertion in enumerate(found):
            is_reason = clause.is_reason or at + 1 < len(found)
            may_quote = is_reason and not (clause.is_cited and at + 1 == len(found))
            is_clear = (
                is_sure
                and assertion.is_sure
                and not (clause.is_reason and found[1:] and not all(x.is_sure for x in found))
            )
            judged = self._assertion(assertion._replace(is_sure=is_clear), clause.lead, may_quote)
            yield _UNREAD_REASON if judged is _UNREAD and is_reason else judged

    def _suppose(self, found: Sequence[Contention], clause: Clause) -> Iterator[JudgedLine]:
        logic = all_of(x.readings[0] for x in found) if found and all(x.readings for x in found) else None
        rivals = (x for x in self._cases if logic and x.logic and not self._grounds.example([], [logic, x.logic]))
        if rival := next(rivals, None):
            del self._cases[self._cases.index(rival) :]
        self._cases.append(
            _Case(logic, clause.lead is Opener.IF, bool(logic) and all(x.is_sure for x in found), [*self._cited])
        )
        yield from [_UNREAD] * (logic is None)

    def _refute(self) -> Iterator[JudgedLine]:
        if self._cases and (case := self._cases.pop()).logic:
            self._cited += case.cited * bool(self._cited)
            yield self._assertion(
                Contention((having(case.logic, False),), (), case.is_sure), Opener.REFUTE, may_quote=False
            )

    def _assertion(self, assertion: Contention, lead: Opener, may_quote: bool) -> JudgedLine:
        """One that `may_quote` is a reason, which may give the words of a clue in place of its number."""
        cited = [*self._cited, *self._lent] if self._cited and not may_quote else []
        options = []
        for claim in assertion.readings[:_MOST_READINGS]:
            cases = self._cases_for(claim, lead, is_fresh=lead is Opener.NONE and not may_quote and self._is_new_line)
            case = [x.logic for x in cases if x.logic]
            own = [*cited, *(id for x in self._cases for id in x.cited)] if cited else None
            if not (assertion.is_sure or self._grounds.follows(claim, self._grounds.clues, case)):
                continue  # Nobody is blamed for it, so there is no need to find out why it fails.
            verdict = self._beliefs.verdict(claim, case, own)
            is_sure = assertion.is_sure and all(x.is_sure for x in cases)
            # Nobody denies in one breath what they have just said, so that is a misreading.
            is_sure &= bool(case or self._grounds.example([], [claim, *self._beliefs.right[self._start :]]))
            options.append((verdict if is_sure or not verdict.is_error else LineVerdict.UNREAD, claim, cases, own))
            if verdict is LineVerdict.SOUND:
                break
        read = [x for x in options if x[0] is not LineVerdict.UNREAD]
        if not read or (not assertion.is_sure and min(x[0].weight for x in read) > LineVerdict.LEAP.weight):
            self._give_credit(assertion)
            return _UNREAD
        verdict, claim, self._cases, own = min(read[::-1], key=lambda option: option[0].weight)
        case = [x.logic for x in self._cases if x.logic]
        found = (
            JudgedLine(verdict, shows=() if case else self._beliefs.news(claim))
            if verdict is LineVerdict.SOUND
            else self._beliefs.explained(verdict, claim, case, own)
        )
        if assertion.is_sure or not case or verdict is LineVerdict.SOUND:
            self._beliefs.adopt(claim, case, verdict)
        for each in self._cases * assertion.is_sure:
            each.claims.append(claim)
        return found

    def _cases_for(self, claim: Expression, lead: Opener, is_fresh: bool) -> list[_Case]:
        """A true claim ends a case that it goes against, unless it is the last straw, or one that has failed.

        So does a fresh start that owes nothing to a case that has failed.
        """
        grounds = self._grounds
        for at, case in enumerate(self._cases if lead not in (Opener.THEN, Opener.BUT) else []):
            outer = [x.logic for x in self._cases[:at] if x.logic]
            is_true = case.logic is not None and grounds.follows(claim, grounds.clues, outer)
            if case.logic and not grounds.example([], [case.logic, claim]) and (is_true or lead is Opener.SO):
                return self._cases[:at]
            if case.logic and is_true and lead is Opener.SO and self._beliefs.clash([*outer, case.logic, *case.claims]):
                return self._cases[:at]
        case_in_hand = [x.logic for x in self._cases if x.logic]
        is_left = is_fresh and case_in_hand and self._beliefs.is_idle(claim, case_in_hand)
        return [] if is_left else self._cases

    def _give_credit(self, assertion: Contention) -> None:
        """Words that were not understood may have said anything true of their items, or been the first error."""
        self._lent += self._cited
        self._beliefs.wrong += [x for x in assertion.readings[:1] if not self._grounds.follows(x, self._grounds.clues)]
        pairs = ((a, b) for a, b in combinations(assertion.items[:_MOST_READINGS], 2) if a.category != b.category)
        marks = [paired(a, b, together) for a, b in pairs for together in (True, False)]
        self._beliefs.credit += [
            x for x in (*marks, *assertion.readings) if self._grounds.follows(x, self._grounds.clues)
        ]
