"""From a tree of claims to words. The templates, the forms and the order of words are those of one language.

A clause is kept as its subject and the rest until it has been given its form, so no finished sentence is ever parsed.
"""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from zebra_reason.languages.language import Language, Unspoken
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.options import IF, OPTION
from zebra_reason.wording.claims import Cited, Claim, Joined, Mention, So, Source, Sources, Template
from zebra_reason.wording.clauses import Clauses
from zebra_reason.wording.nouns import Nouns

_SUBJECTS = ("who", "a", "place", "middle", "these", "places", "whats", "items")
"""The placeholders that are the subject of a template which begins with them."""
_BRANCHES = {Template, Joined, Cited, So}
_BARE = "predicate"
"""The form of a clause without its subject."""


class _Spoken(NamedTuple):
    """A subject that `is_one` thing can be left out of the next clause. "Two of them" may be another two."""

    subject: str
    rest: str
    is_one: bool = False


class _Held(Unspoken):
    __slots__ = ("_claim", "_form", "_realiser")

    def __init__(self, realiser: "Realiser", claim: Claim, form: str = "") -> None:
        self._realiser, self._claim, self._form = realiser, claim, form

    def __str__(self) -> str:
        return self.spoken("")

    def spoken(self, form: str) -> str:
        return self._realiser.say(self._claim, f"{self._form} {form}".strip() if self._form else form)


class Realiser:
    def __init__(self, puzzle: Puzzle, language: Language) -> None:
        self.language, self.nouns = language, Nouns(puzzle, language)
        self._clauses, self._leaf, self._forms = Clauses(self.nouns), cache(self._realised), cache(self._parted)
        self._branches: dict[tuple[int, tuple[str, ...]], tuple[Claim, _Spoken]] = {}
        self._clue_order = {clue.id: number for number, clue in enumerate(puzzle.clues)}
        self._in_question = [id for id in (IF, OPTION) if self._clue_order.pop(id, None) is not None]
        self._reach: dict[str, str] = {_BARE: "first", **language.grammar.CLAUSE_FORMS}

    def say(self, claim: Claim, form: str = "") -> str:
        """The forms of a clause, such as an ending or another order of words, come first in `form`."""
        own, later = self._forms(form)
        subject, rest, _ = self._clause(claim, own)
        return str(self.language.grammar.inflect(subject + rest, later)) if later else subject + rest

    def sentence(self, claim: Claim, lead: str) -> str:
        """The `lead` is an entry of `steps.leads`."""
        return self.language.say(f"steps.leads.{lead}", claim=claim if isinstance(claim, str) else _Held(self, claim))

    def _parted(self, form: str) -> tuple[tuple[str, ...], str]:
        words = form.split(" ")
        count = next((at for at, word in enumerate(words) if word not in self._reach), len(words))
        return tuple(words[:count]), " ".join(words[count:])

    def _clause(self, claim: Claim, forms: tuple[str, ...]) -> _Spoken:
        """A branch is remembered by its identity, since to hash it would be to walk it again at every level."""
        if type(claim) not in _BRANCHES:
            return self._leaf(claim, forms)
        if (known := self._branches.get(key := (id(claim), forms))) is None:
            known = self._branches[key] = claim, self._realised(claim, forms)
        return known[1]

    def _realised(self, claim: Claim, forms: tuple[str, ...]) -> _Spoken:
        match claim:
            case Template():
                return self._formed(self._filled(claim), forms) if forms else self._filled(claim)
            case Cited(inner, sources):
                subject, rest, is_one = self._clause(inner, forms)
                rest = self.language.say("steps.citing.cited", statement=rest, sources=self.say(sources))
                return _Spoken(subject, rest, is_one)
            case Joined(joint, parts):
                return self._joined(joint, parts, forms)
            case So(reason, result):
                key = "steps.so_again" if self._goes_on(reason, result) else "steps.so"
                first, last = self._spread(forms)
                values = {"reason": _Held(self, reason, first), "result": _Held(self, result, last)}
                return _Spoken("", self.language.say(key, **values))
            case Mention(items, role, joint):
                return _Spoken("", self.nouns.all(items, role, joint))
            case Sources(sources):
                return _Spoken("", self._sources(sources))
            case str():
                return self._formed(_Spoken("", claim), forms)
        return self._clause(self._clauses.of(claim), forms)

    def _filled(self, claim: Template) -> _Spoken:
        parts, language = dict(claim.parts), self.language
        values: dict[str, object] = {x: y if isinstance(y, int | str) else _Held(self, y) for x, y in claim.parts}
        if claim.category:
            template, values["names"] = self.nouns.frames[claim.category].template(claim.key, claim.names, claim.joint)
        else:
            template = language.template(claim.key, parts)
        name, head, rest = language.opening(template)
        if name not in _SUBJECTS or not language.grammar.is_predicate(rest):
            return _Spoken("", language.fill(template, **values))
        who = parts[name]
        is_one = isinstance(who, Mention) and len(who.items) == 1 and not self.nouns.is_shared(who.items[0])
        return _Spoken(language.fill(head, **values), language.fill(rest, **values), is_one)

    def _formed(self, clause: _Spoken, forms: tuple[str, ...]) -> _Spoken:
        subject, rest, _ = clause
        for form in forms:
            subject, rest = ("", rest.lstrip()) if form == _BARE else self.language.grammar.formed(subject, rest, form)
        return _Spoken(subject, rest) if forms else clause

    def _joined(self, joint: str, parts: tuple[Claim, ...], forms: tuple[str, ...]) -> _Spoken:
        """Two clauses in a row about one thing name it once."""
        first, last = self._spread(forms)
        is_pair = joint in ("clauses", "both", "but") and len(parts) == 2 and self._goes_on(*parts)
        own = [first, *[_BARE * is_pair] * (len(parts) - 1)]
        own[-1] = f"{own[-1]} {last}".strip()
        text = self.language.join(
            (_Held(self, part, form) for part, form in zip(parts, own, strict=True)),
            "both" if is_pair and joint == "clauses" else joint,
        )
        subject = self._clause(parts[0], ()).subject if is_pair and not first else ""
        return _Spoken(subject, text.removeprefix(subject), bool(subject))

    def _goes_on(self, earlier: Claim, later: Claim) -> bool:
        one, other = self._clause(earlier, ()), self._clause(later, ())
        return one.is_one and other.is_one and one.subject == other.subject

    def _spread(self, forms: tuple[str, ...]) -> tuple[str, str]:
        """The forms of several clauses together are those of the first, or else of the last."""
        if not forms:
            return "", ""
        first, last = (" ".join(x for x in forms if self._reach[x] == end) for end in ("first", "last"))
        return first, last

    def _sources(self, sources: tuple[Source, ...]) -> str:
        clues = sorted(self._clue_order.keys() & sources, key=self._clue_order.__getitem__)
        steps = sorted({source for source in sources if isinstance(source, int)})
        kinds = {"clues": clues, "steps": _runs(steps), "given": [""] * sources.count(None)}
        say, join = self.language.say, self.language.join
        asked = [say(f"questions.citing.{id}") for id in self._in_question if id in sources]
        statements = [self.nouns.statement(x.id) for x in self.nouns.puzzle.statements if x.id in sources]
        counts = {kind: len(steps if kind == "steps" else ids) for kind, ids in kinds.items() if ids}
        each = [say(f"steps.citing.{kind}", count=count, ids=join(kinds[kind])) for kind, count in counts.items()]
        return join([*asked, *statements, *each], "plain")


def _runs(numbers: list[int]) -> list[str]:
    """Four or more in a row are written 3–6."""
    if len(numbers) < 4:
        return [*map(str, numbers)]
    runs = ([x for _, x in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return [text for run in runs for text in ([f"{run[0]}–{run[-1]}"] if run[3:] else map(str, run))]
