"""A matcher that files facts under their item, where experta's own scans lists.

It takes rules of one pattern, or of two about the same item, with literals, `MATCH` and `P`, and refuses the rest.
It reports no removed activations: the agenda passes over those whose facts are gone.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from zebra_reason.engine.rules import ConditionalElement, Fact, Matcher, P, W


class Activation:
    __slots__ = ("context", "facts", "rule")

    def __init__(self, rule: Any, facts: tuple[Fact, ...], context: dict[str, Any]) -> None:
        self.rule, self.facts, self.context = rule, facts, context


class _Pattern:
    def __init__(self, element: Any) -> None:
        if not isinstance(element, Fact) or element.__bind__:
            raise TypeError(f"The indexed matcher does not take {element!r}")
        self.kind = type(element)
        self.variables: dict[str, str] = {}
        """The field that each variable binds."""
        self.tests: dict[str, Any] = {}
        for field, value in element.items():
            if isinstance(value, W) and value.__bind__ and value.__bind__ not in self.variables:
                self.variables[value.__bind__] = field
            elif not isinstance(value, ConditionalElement) or (isinstance(value, P) and not value.__bind__):
                self.tests[field] = value
            else:
                raise TypeError(f"The indexed matcher does not take {value!r}")

    def accepts(self, fact: Fact) -> bool:
        return type(fact) is self.kind and all(
            test.match(fact[field]) if isinstance(test, P) else fact[field] == test
            for field, test in self.tests.items()
        )


class _Join(NamedTuple):
    """A rule that two facts complete, if the fields of their shared variables agree."""

    rule: Any
    mine: "itemgetter[Any]"
    theirs: "itemgetter[Any]"
    bindings: list[tuple[str, bool, str]]
    """Each variable, whether the other fact binds it, and by which field."""


class _Sort(dict["_Sort", list[_Join]]):
    """The facts that fit the same patterns. It gives the joins with each other sort, as they are asked for."""

    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self, rules: Sequence[tuple[Any, list[_Pattern]]], example: Fact) -> None:
        self._example = example
        fitting = [(rule, own, each) for rule, each in rules for own in each if own.accepts(example)]
        self.alone = [(rule, [*own.variables.items()]) for rule, own, each in fitting if len(each) == 1]
        self._halves = [(rule, own, other) for rule, own, each in fitting for other in each if other is not own]
        self.partners = [*dict.fromkeys(other.kind for _, _, other in self._halves)]

    def __missing__(self, sort: "_Sort") -> list[_Join]:
        joins = []
        for rule, own, other in self._halves:
            if other.accepts(sort._example):
                shared = sorted(own.variables.keys() & other.variables.keys())
                mine, theirs = (itemgetter(*(x.variables[name] for name in shared)) for x in (own, other))
                bound = {name: (x is other, field) for x in (other, own) for name, field in x.variables.items()}
                joins.append(_Join(rule, mine, theirs, [(name, *source) for name, source in bound.items()]))
        self[sort] = joins
        return joins


class _Plan:
    """Which sort a fact is of. That depends on the rules alone, so engines share it."""

    def __init__(self, rulebook: Any) -> None:
        self._rules = [(rule, [*map(_Pattern, rule)]) for rule in rulebook.rules]
        tested: dict[type, set[str]] = defaultdict(set)
        for rule, patterns in self._rules:
            if len(patterns) > 1 and [pattern.variables.get("item") for pattern in patterns] != ["item"] * 2:
                raise TypeError(f"The indexed matcher does not take {rule!r}")
            for pattern in patterns:
                tested[pattern.kind] |= pattern.tests.keys()
        self._tested = {kind: itemgetter(*sorted(fields)) for kind, fields in tested.items() if fields}
        self._sorts: dict[object, _Sort] = {}

    def sort(self, fact: Fact) -> _Sort:
        kind = type(fact)
        key = (kind, self._tested[kind](fact)) if kind in self._tested else kind
        if (sort := self._sorts.get(key)) is None:
            sort = self._sorts[key] = _Sort(self._rules, fact)
        return sort


_plan = lru_cache(maxsize=32)(_Plan)


class IndexedMatcher(Matcher):  # type: ignore[misc]
    def __init__(self, engine: Any) -> None:
        self._sort = _plan(engine.rulebook).sort
        self.reset()

    def reset(self) -> None:
        self._files: dict[tuple[type, int | None], dict[int, tuple[int, Fact, _Sort]]] = defaultdict(dict)

    def changes(self, adding: Sequence[Fact], deleting: Iterable[Fact]) -> tuple[Iterable[Activation], tuple[()]]:
        """The activations are made as they are taken, so they cost nothing where they are not wanted."""
        for fact in deleting:
            del self._files[type(fact), fact.get("item")][fact.id]
        filed = []
        for fact in adding:
            self._files[type(fact), fact.get("item")][fact.id] = entry = fact.id, fact, self._sort(fact)
            filed.append(entry)
        return self._activations(filed) if filed else (), ()

    def _activations(self, filed: list[tuple[int, Fact, _Sort]]) -> Iterator[Activation]:
        """Of two facts, the newer one makes the match."""
        for id, fact, sort in filed:
            for rule, variables in sort.alone:
                yield Activation(rule, (fact,), {name: fact[field] for name, field in variables})
            for kind in sort.partners:
                for other_id, other, other_sort in self._files[kind, fact["item"]].values():
                    for rule, mine, theirs, bindings in sort[other_sort] if other_id < id else ():
                        if mine(fact) == theirs(other):
                            facts = fact, other
                            yield Activation(rule, facts, {name: facts[side][field] for name, side, field in bindings})
