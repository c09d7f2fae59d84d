"""A chart parser with costs. It works from the last word to the first, so all that follows a phrase is known."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from zebra_reason.reading.grammar.rules import Branch, Grammar, Rule, Tree

_BEAM, _WIDEST_GAP, _MOST_STEPS = 4, 24, 60_000


class Word(NamedTuple):
    """The symbols that a word may be, each at its cost, and the cost of passing over it, if that is allowed."""

    senses: tuple[tuple[str, int], ...]
    passing: int | None


class Phrase(NamedTuple):
    """A word, or the `parts` that a `rule` has joined."""

    cost: int
    end: int
    meaning: Tree
    rule: Rule | None = None
    parts: tuple["Phrase", ...] = ()

    def within(self) -> Iterator["Phrase"]:
        yield self
        for part in self.parts:
            yield from part.within()


class TooTangled(Exception):
    """The sentence has more parses than are worth the wait."""


@lru_cache(maxsize=2048)
def parses(words: tuple[Word, ...], grammar: Grammar, goal: str) -> list[Phrase]:
    """The ways to read all the words as a `goal`, cheapest first and one for each meaning."""
    chart = _Chart(words, grammar)
    best: dict[Tree, Phrase] = {}
    for start, before in chart.gaps[0]:
        for phrase in chart.phrases[start].get(goal, ()):
            if (after := _passing(words[phrase.end :])) is not None:
                whole = phrase._replace(cost=before + phrase.cost + after)
                if phrase.meaning not in best or whole.cost < best[phrase.meaning].cost:
                    best[phrase.meaning] = whole
    return sorted(best.values(), key=lambda phrase: phrase.cost)


class _Chart:
    """`phrases` has those that begin at each word, by symbol. `gaps` has the words that can come next, at a cost."""

    def __init__(self, words: Sequence[Word], grammar: Grammar) -> None:
        self.phrases: list[dict[str, list[Phrase]]] = [{} for _ in range(len(words) + 1)]
        self.gaps: list[list[tuple[int, int]]] = [[] for _ in self.phrases]
        self._agenda: list[tuple[int, int, int, Rule, tuple[Phrase, ...]]] = []
        self._root, self._steps = grammar.root, 0
        for at, word in reversed(list(enumerate(words))):
            self._begin_at(at, word)
            self.gaps[at] = [(at, 0)] * bool(self.phrases[at])
            if word.passing is not None:
                self.gaps[at] += [(later, cost + word.passing) for later, cost in self.gaps[at + 1][:_WIDEST_GAP]]

    def _begin_at(self, at: int, word: Word) -> None:
        kept: dict[tuple[str, int], list[Tree]] = {}
        for symbol, cost in word.senses:
            self._add(at, symbol, Phrase(cost, at + 1, at))
        while self._agenda:
            end, cost, _, rule, parts = heappop(self._agenda)
            meanings = kept.setdefault((rule.symbol, end), [])
            if len(meanings) < _BEAM and (meaning := _filled(rule.meaning, parts)) not in meanings:
                meanings.append(meaning)
                self._add(at, rule.symbol, Phrase(cost, end, meaning, rule, parts))

    def _add(self, at: int, symbol: str, phrase: Phrase) -> None:
        self.phrases[at].setdefault(symbol, []).append(phrase)
        if branch := self._root.onward.get(symbol):
            self._grow(branch, phrase.cost, (phrase,))

    def _grow(self, branch: Branch, cost: int, parts: tuple[Phrase, ...]) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise TooTangled
        end = parts[-1].end
        for rule in branch.rules:
            heappush(self._agenda, (end, cost + rule.cost, self._steps, rule, parts))
        for onward, gaps in ((branch.adjacent, [(end, 0)]), (branch.onward, self.gaps[end])):
            for at, passed in gaps if onward else ():
                for symbol, phrases in self.phrases[at].items():
                    if symbol in onward:
                        for phrase in phrases:
                            self._grow(onward[symbol], cost + passed + phrase.cost, (*parts, phrase))


def _passing(words: Sequence[Word]) -> int | None:
    costs = [word.passing for word in words]
    return None if None in costs else sum(filter(None, costs))


def _filled(template: Tree, parts: Sequence[Phrase]) -> Tree:
    if isinstance(template, int):
        return parts[template].meaning
    return tuple([_filled(part, parts) for part in template]) if isinstance(template, tuple) else template
