"""The facts that stand, and the trail by which a guess is taken back."""

from collections.abc import Hashable, Sequence
from itertools import count

from zebra_reason.engine.rules import Fact


class FactBase(dict[int, Fact]):
    """The standing facts by id. It does the work of experta's `FactList` without the search for duplicates.

    Each fact has a subject, and takes the place of the last one about that. A trail of those allows going back.
    """

    def __init__(self) -> None:
        self._ids = count()
        self.about: dict[Hashable, Fact | None] = {}
        self._trail: list[tuple[Hashable, Fact | None]] = []
        self._reported: dict[Hashable, Fact | None] = {}
        """For each subject that has changed, the fact that the matcher last heard of."""

    def state(self, subject: Hashable, fact: Fact | None) -> None:
        if fact is not None:
            fact["__factid__"] = fact.id = next(self._ids)
        self._trail.append((subject, self._swap(subject, fact)))

    def declare(self, fact: Fact) -> Fact | None:
        """As in experta, a fact that stands already is not declared again."""
        subject: Hashable = frozenset({**fact.as_dict(), "__class__": type(fact)}.items())
        if self.about.get(subject) is not None:
            return None
        self.state(subject, fact)
        return fact

    def retract(self, fact: Fact | int) -> None:
        """By itself or by its id. Raises `IndexError` if it does not stand, as in experta."""
        standing = self.get(fact if isinstance(fact, int) else fact.__factid__)
        if standing is None:
            raise IndexError("Fact not found.")
        self.state(next(subject for subject, each in self.about.items() if each is standing), None)

    @property
    def moment(self) -> int:
        return len(self._trail)

    def rewind(self, moment: int) -> None:
        """The old facts return with their old ids, so a guess that is taken back leaves no mark on the agenda."""
        for subject, fact in dict(reversed(self._trail[moment:])).items():
            self._swap(subject, fact)
        del self._trail[moment:]

    @property
    def changes(self) -> tuple[Sequence[Fact], Sequence[Fact]]:
        """What was declared and retracted since the last look. A fact that was both is in neither list."""
        if not self._reported:
            return (), ()
        added, removed = [], []
        for subject, old in self._reported.items():
            if (new := self.about[subject]) is not old:
                if new is not None:
                    added.append(new)
                if old is not None:
                    removed.append(old)
        self._reported.clear()
        return added, removed

    def _swap(self, subject: Hashable, fact: Fact | None) -> Fact | None:
        if (old := self.about.get(subject)) is not None:
            del self[old.id]
        if fact is not None:
            self[fact.id] = fact
        self.about[subject] = fact
        self._reported.setdefault(subject, old)
        return old
