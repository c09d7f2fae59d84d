"""A matcher that joins facts through hash indexes, where experta's own scans lists.

It takes patterns of literals, `MATCH` and `P`, and `TEST`s, and refuses the rest. It reports no removed
activations: the agenda passes over those whose facts are gone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from inspect import signature
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from zebra_reason.engine.rules import TEST, ConditionalElement, Fact, Matcher, P, W

Bindings: TypeAlias = dict[str, Any]
Getter: TypeAlias = Callable[[dict[str, Any]], Any]


class Activation(NamedTuple):
    rule: Any
    facts: tuple[Fact, ...]
    context: Bindings


@dataclass(frozen=True)
class _Filter:
    """The part of a pattern that looks at one fact alone."""

    kind: type
    literals: tuple[tuple[str, object], ...]
    predicates: tuple[tuple[str, Callable[[Any], bool]], ...]

    def accepts(self, fact: Fact) -> bool:
        return all(fact[field] == value for field, value in self.literals) and all(
            test(fact[field]) for field, test in self.predicates
        )


class _Join(NamedTuple):
    """Extends a match by the facts that an index holds under the variables bound so far."""

    source: int
    key: Getter
    variables: dict[str, str]


class _Route(NamedTuple):
    """How a new fact that fits one pattern completes a rule."""

    rule: Any
    variables: dict[str, str]
    joins: list[_Join]
    tests: list[Callable[[Bindings], bool]]
    first_key: Getter


class _Plan:
    """What to do with a fact of each kind. It depends on the rules alone, so engines share it."""

    def __init__(self, rules: Sequence[Any]) -> None:
        self.indexes: dict[tuple[_Filter, tuple[str, ...]], int] = {}
        stores: dict[_Filter, list[tuple[int, Getter]]] = defaultdict(list)
        routes: dict[_Filter, list[_Route]] = defaultdict(list)
        for rule in rules:
            tests = [_test(element[0]) for element in rule if isinstance(element, TEST)]
            patterns = [_pattern(element) for element in rule if not isinstance(element, TEST)]
            for entry, (filter, variables) in enumerate(patterns):
                joins = self._joins(set(variables), patterns[:entry] + patterns[entry + 1 :])
                shared = [variables[name] for name in sorted(variables) if joins and name in joins[0].variables]
                routes[filter].append(_Route(rule, variables, joins, tests, _getter(shared)))
        for (filter, fields), index in self.indexes.items():
            stores[filter].append((index, _getter(fields)))
        self._stores, self._routes = stores, routes
        tested: dict[type, list[str]] = defaultdict(list)
        for filter in routes:
            tested[filter.kind] += [field for field, _ in (*filter.literals, *filter.predicates)]
        self._tested = {kind: _getter(sorted(set(fields))) for kind, fields in tested.items()}
        self._work: dict[tuple[type, object], tuple[list[tuple[int, Getter]], list[_Route]]] = {}

    def work_for(self, fact: Fact) -> tuple[list[tuple[int, Getter]], list[_Route]]:
        """The indexes that hold a fact and the routes that start from it. Only a few of its fields decide that."""
        kind = type(fact)
        key = kind, self._tested[kind](fact) if kind in self._tested else None
        if key not in self._work:
            filters = [filter for filter in self._routes if filter.kind is kind and filter.accepts(fact)]
            stores = [store for filter in filters for store in self._stores.get(filter, ())]
            self._work[key] = stores, [route for filter in filters for route in self._routes[filter]]
        return self._work[key]

    def _joins(self, bound: set[str], patterns: list[tuple[_Filter, dict[str, str]]]) -> list[_Join]:
        joins = []
        for filter, variables in patterns:
            shared = sorted(bound & variables.keys())
            index = self.indexes.setdefault((filter, tuple(variables[name] for name in shared)), len(self.indexes))
            joins.append(_Join(index, _getter(shared), variables))
            bound |= variables.keys()
        return joins


_plan = lru_cache(maxsize=32)(lambda rulebook: _Plan(rulebook.rules))


class IndexedMatcher(Matcher):  # type: ignore[misc]
    def __init__(self, engine: Any) -> None:
        self._plan = _plan(engine.rulebook)
        self.reset()

    def reset(self) -> None:
        self._indexes: list[dict[object, dict[int, Fact]]] = [{} for _ in self._plan.indexes]
        self._homes: dict[int, list[dict[int, Fact]]] = {}

    def changes(self, adding: Iterable[Fact], deleting: Iterable[Fact]) -> tuple[list[Activation], tuple[()]]:
        for fact in deleting:
            for home in self._homes.pop(id := fact["__factid__"], ()):
                del home[id]
        activations: list[Activation] = []
        indexes = self._indexes
        for fact in adding:
            stores, routes = self._plan.work_for(fact)
            for route in routes:
                if not route.joins or indexes[route.joins[0].source].get(route.first_key(fact)):
                    activations += self._complete(route, fact)
            self._homes[id := fact["__factid__"]] = homes = [indexes[i].setdefault(key(fact), {}) for i, key in stores]
            for home in homes:
                home[id] = fact
        return activations, ()

    def _complete(self, route: _Route, fact: Fact) -> list[Activation]:
        rule = route.rule
        matches = [Activation(rule, (fact,), {name: fact[field] for name, field in route.variables.items()})]
        for index, key, variables in route.joins:
            matches = [
                Activation(rule, (*facts, other), bound | {name: other[field] for name, field in variables.items()})
                for _, facts, bound in matches
                for other in self._indexes[index].get(key(bound), {}).values()
            ]
        return [m for m in matches if all(test(m.context) for test in route.tests)] if route.tests else matches


def _pattern(element: Any) -> tuple[_Filter, dict[str, str]]:
    """A pattern's filter, and the field that each of its variables binds."""
    if not isinstance(element, Fact) or element.__bind__:
        raise TypeError(f"The indexed matcher does not take {element!r}")
    literals, predicates, variables = [], [], {}
    for field, value in element.items():
        if isinstance(value, W) and value.__bind__ and value.__bind__ not in variables:
            variables[value.__bind__] = field
        elif isinstance(value, P) and not value.__bind__:
            predicates.append((field, value.match))
        elif isinstance(value, ConditionalElement):
            raise TypeError(f"The indexed matcher does not take {value!r}")
        else:
            literals.append((field, value))
    return _Filter(type(element), tuple(literals), tuple(predicates)), variables


def _test(function: Callable[..., bool]) -> Callable[[Bindings], bool]:
    names = list(signature(function).parameters)
    return lambda bound: function(*(bound[name] for name in names))


def _getter(keys: Sequence[str]) -> Getter:
    return itemgetter(*keys) if keys else lambda _: None
