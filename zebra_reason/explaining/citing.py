"""Earlier marks and clues as a step recalls them, each with where it came from."""

from collections.abc import Iterable, Mapping, Sequence

from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.puzzle.model import Statement
from zebra_reason.puzzle.speakers import speaker_of
from zebra_reason.wording.meanings import Meanings
from zebra_reason.wording.phrases import Phrases

_LONGEST_QUOTE = 140
Source = int | str | None
"""A step's id, a clue's id, or `None` for a mark that was given."""
Sources = Mapping[Pairing, Sequence[Source]]


class Citing:
    def __init__(self, network: Network, phrases: Phrases) -> None:
        self._network, self._phrases, self._language = network, phrases, phrases.language
        self._meanings = Meanings(phrases)
        self._stated: dict[Constraint, str] = {}
        self._sources: dict[tuple[Source, ...], str] = {}
        self._clue_order = {clue.id: number for number, clue in enumerate(network.puzzle.clues)}
        self._statements = {statement.id: statement for statement in network.puzzle.statements}
        self.said: set[tuple[str, str]] = set()
        """The statements that the chapter has made so far, each with its clue."""

    def remember(self, constraints: Iterable[Constraint]) -> None:
        """A statement's words are short, and are quoted each time."""
        self.said |= {(x.clue, self.stated(x)) for x in constraints if x.clue not in self._statements}

    def was_said(self, constraint: Constraint) -> bool:
        return (constraint.clue, self.stated(constraint)) in self.said

    def stated(self, constraint: Constraint) -> str:
        if constraint not in self._stated:
            said = self._statements.get(constraint.clue)
            self._stated[constraint] = self._quoted(said) if said else self._meanings.of(constraint.meant)
        return self._stated[constraint]

    def _quoted(self, statement: Statement) -> str:
        """In its own words, if it has some that are short and no other statement's."""
        text = statement.text.rstrip(".。")
        found = speaker_of(statement.id, self._network.puzzle)
        is_shared = (
            not (found and found[1] is None) and sum(x.text == statement.text for x in self._statements.values()) > 1
        )
        if not text or len(text) > _LONGEST_QUOTE or is_shared:
            return self._meanings.says(statement.id, self._meanings.of(statement.logic))
        return self._meanings.says(statement.id, text, "quotes")

    def clues(self, constraints: Sequence[Constraint]) -> str:
        clauses = [
            self.cited(self.stated(x), [x.clue] * (x.clue not in self._statements))
            for x in constraints
            if not self.was_said(x)
        ]
        if again := [*dict.fromkeys(x.clue for x in constraints if self.was_said(x))]:
            clauses.insert(0, self._language.say("steps.citing.still", sources=self.sources(again), count=len(again)))
        return self._joined([*dict.fromkeys(clauses)])

    def facts(self, uses: Mapping[Pairing, Pairing], sources: Sources) -> str:
        """Premises, each told from the side of the possibility that it rules out, and gathered by subject."""
        if not uses:
            return ""
        groups: dict[tuple[int, int, str], list[Pairing]] = {}
        for premise, (subject, option, _) in uses.items():
            role = "cross" if not premise[2] else "tick" if subject in premise[:2] else "taken"
            groups.setdefault((subject, self._network.category_of[option], role), []).append(premise)
        subjects = list(dict.fromkeys(subject for subject, _, _ in groups))
        clauses = []
        for (subject, _, role), premises in sorted(groups.items(), key=lambda group: subjects.index(group[0][0])):
            premises.sort(key=lambda premise: uses[premise][1])
            statement = self._statement(subject, role, {premise: uses[premise][1] for premise in premises})
            clauses.append(self.cited(statement, [source for premise in premises for source in sources[premise]]))
        return self._joined(clauses)

    def cited(self, statement: str, sources: Sequence[Source]) -> str:
        if not sources:
            return statement
        return self._language.say("steps.citing.cited", statement=statement, sources=self.sources(sources))

    def sources(self, sources: Sequence[Source]) -> str:
        if (key := tuple(sources)) not in self._sources:
            clues = sorted(self._clue_order.keys() & sources, key=self._clue_order.__getitem__)
            steps = sorted({source for source in sources if isinstance(source, int)})
            kinds: dict[str, Sequence[object]] = {"clues": clues, "steps": steps, "given": [""] * sources.count(None)}
            parts = [
                self._language.say(f"steps.citing.{kind}", count=len(ids), ids=self._language.join(map(str, ids)))
                for kind, ids in kinds.items()
                if ids
            ]
            parts[:0] = (self._phrases.statement(id) for id in self._statements if id in sources)
            self._sources[key] = self._language.join(parts, "plain")
        return self._sources[key]

    def _statement(self, subject: int, role: str, options: dict[Pairing, int]) -> str:
        items = self._network.items
        if not self._network.is_single[subject] or (role == "tick" and len(options) > 1):
            return self._phrases.marks([*map(self._network.mark, options)])
        if role == "cross":
            return self._phrases.clause(items[subject], [items[option] for option in options.values()], False)
        if role == "taken":
            return self._phrases.taken(items[subject], {items[x]: items[a + b - x] for (a, b, _), x in options.items()})
        ((a, b, _),) = options
        return self._phrases.clause(items[subject], [items[a + b - subject]], True)

    def _joined(self, clauses: list[str]) -> str:
        return self._language.join(clauses, "clauses")
