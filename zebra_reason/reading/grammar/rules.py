"""A language's `rules.toml`, compiled into a tree of patterns. docs/languages.md explains the format."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product, takewhile
from typing import Any, NamedTuple, TypeAlias

from zebra_reason.languages.language import FOLDER
from zebra_reason.reading.tokens import W
from zebra_reason.reading.tokens.patterns import WordPattern

Tree: TypeAlias = int | str | tuple[Any, ...] | None
"""A meaning before it is worked out: a token's index, a constant, a part that is absent, or `(function, *parts)`."""

_RULE = re.compile(r"(?P<pattern>.+?)(?: -> (?P<meaning>.+?))?(?: \+(?P<cost>\d+))?")
_ELEMENT = re.compile(r'(\^?)((?:"[^"]+"|\w+)(?:\|(?:"[^"]+"|\w+))*)(\??)')
_TERM = re.compile(r"""\w+\(?|"[^"]*"|'[^']*'|\)""")


class Rule(NamedTuple):
    """In `meaning`, a number is the place of a part in the pattern."""

    symbol: str
    name: str
    meaning: Tree
    cost: int


class Sense(NamedTuple):
    """In this `company`, a word of one of the `classes` has another `role`. With a `cost`, it may keep its own."""

    classes: list[W]
    company: WordPattern
    role: W
    cost: int


@dataclass(slots=True)
class Branch:
    """Patterns that begin alike share their branches. A symbol that is `adjacent` allows no word before it."""

    onward: dict[str, "Branch"] = field(default_factory=dict)
    adjacent: dict[str, "Branch"] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)


class Grammar:
    """`passing` is what it costs to pass over a word of each class. A word of no such class has to be used."""

    def __init__(self, code: str) -> None:
        self.root = Branch()
        self.passing: dict[str, int] = {}
        self.symbols: set[str] = set()
        self.senses: dict[str, Sense] = {}
        self._read(f"{code}/rules")

    def _read(self, name: str) -> None:
        tables = tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
        if parent := tables.pop("extends", None):
            self._read(f"rules/{parent}")
        self.passing |= {W(name): cost for name, cost in tables.pop("passing", {}).items()}
        self.senses |= {name: _sense(text) for name, text in tables.pop("senses", {}).items()}
        for symbol, rules in tables.items():
            for rule, text in rules.items():
                self._add(symbol, rule, text)

    def _add(self, symbol: str, name: str, text: str) -> None:
        found = _RULE.fullmatch(text)
        assert found
        elements = _ELEMENT.findall(found["pattern"])
        labels = [symbols.split("|")[0] for _, symbols, _ in elements]
        meaning = _TERM.findall(found["meaning"] or min(labels, key=str.islower))
        for steps in product(*(list(_ways(*element)) for element in elements)):
            branch, present = self.root, [label for label, step in zip(labels, steps, strict=True) if step]
            for is_adjacent, part in filter(None, steps):
                self.symbols.add(part)
                onward = branch.adjacent if is_adjacent and branch is not self.root else branch.onward
                branch = onward.get(part) or onward.setdefault(part, Branch())
            branch.rules.append(Rule(symbol, name, _template(iter(meaning), present)[0], int(found["cost"] or 0)))


def _sense(text: str) -> Sense:
    found = _RULE.fullmatch(" ".join(text.split()))
    assert found
    before, classes, after = re.split(r"[\[\]]", found["pattern"])
    company = WordPattern(f"{before} IT {after}", {})
    return Sense([*map(W, classes.split("|"))], company, W(found["meaning"]), int(found["cost"] or 0))


def _ways(adjacent: str, symbols: str, optional: str) -> Iterator[tuple[bool, str] | None]:
    """A digit only tells two parts of one symbol apart."""
    names = (symbol.rstrip("123456789") for symbol in symbols.split("|"))
    yield from ((bool(adjacent), W(name) if name[0].islower() else name) for name in names)
    yield from [None] * bool(optional)


def _template(terms: Iterator[str], labels: list[str]) -> list[Tree]:
    """The terms up to the next closing bracket."""
    found: list[Tree] = []
    for term in takewhile(")".__ne__, terms):
        if term.endswith("("):
            found.append((term[:-1], *_template(terms, labels)))
        else:
            found.append(labels.index(term) if term in labels else term[1:-1] if term[0] in "'\"" else None)
    return found


@cache
def grammar(code: str) -> Grammar:
    return Grammar(code)
