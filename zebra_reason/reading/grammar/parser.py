"""A chart parser with costs. It works from the last word to the first, so all that follows a phrase is known."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from zebra_reason.reading.grammar.rules import Branch, Grammar, Rule, Tree
from zebra_reason.reading.meanings.scene import require

_BEAM, _MARGIN = 4, 6
"""How many meanings the same words keep as one symbol, and how much dearer than the cheapest they may be."""
_MOST_IN_REACH, _MOST_STEPS = 200, 60_000


class WordOptions(NamedTuple):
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


@lru_cache(maxsize=2048)
def parses(words: tuple[WordOptions, ...], grammar: Grammar, goal: str) -> list[Phrase]:
    """The ways to read all the words as a `goal`, cheapest first and one for each meaning."""
    chart = _Chart(words, grammar)
    best: dict[Tree, Phrase] = {}
    for cost, phrase in chart.within_reach[0].get(goal, ()):
        after = _passing(words[phrase.end :])
        if after is not None and (phrase.meaning not in best or cost + after < best[phrase.meaning].cost):
            best[phrase.meaning] = phrase._replace(cost=cost + after)
    return sorted(best.values(), key=lambda phrase: phrase.cost)


class _Chart:
    """By symbol, with their costs: the phrases that begin at each word, and those `within_reach` over a gap."""

    def __init__(self, words: Sequence[WordOptions], grammar: Grammar) -> None:
        self._beginning: list[dict[str, list[tuple[int, Phrase]]]] = [{} for _ in range(len(words) + 1)]
        self.within_reach: list[dict[str, list[tuple[int, Phrase]]]] = [{} for _ in self._beginning]
        self._agenda: list[tuple[int, int, int, Rule, tuple[Phrase, ...]]] = []
        self._root, self._steps = grammar.root, 0
        for at, word in reversed(list(enumerate(words))):
            self._begin_at(at, word)
            reach = self.within_reach[at] = dict(self._beginning[at])
            for symbol, later in self.within_reach[at + 1].items() if word.passing is not None else ():
                passed = [(cost + (word.passing or 0), phrase) for cost, phrase in later[:_MOST_IN_REACH]]
                reach[symbol] = reach.get(symbol, []) + passed

    def _begin_at(self, at: int, word: WordOptions) -> None:
        kept: dict[tuple[str, int], tuple[int, list[Tree]]] = {}
        for symbol, cost in word.senses:
            self._add(at, symbol, Phrase(cost, at + 1, at))
        while self._agenda:
            end, cost, _, rule, parts = heappop(self._agenda)
            cheapest, meanings = kept.setdefault((rule.symbol, end), (cost, []))
            if len(meanings) == _BEAM or cost > cheapest + _MARGIN:
                continue
            if (meaning := _filled(rule.meaning, parts)) not in meanings:
                meanings.append(meaning)
                self._add(at, rule.symbol, Phrase(cost, end, meaning, rule, parts))

    def _add(self, at: int, symbol: str, phrase: Phrase) -> None:
        self._beginning[at].setdefault(symbol, []).append((phrase.cost, phrase))
        if branch := self._root.onward.get(symbol):
            self._grow(branch, phrase.cost, (phrase,), phrase.end)

    def _grow(self, branch: Branch, cost: int, parts: tuple[Phrase, ...], end: int) -> None:
        self._steps += 1
        require(self._steps <= _MOST_STEPS, "too-long")  # It has more parses than are worth the wait.
        for rule in branch.rules:
            heappush(self._agenda, (end, cost + rule.cost, self._steps, rule, parts))
        for onward, found in ((branch.adjacent, self._beginning[end]), (branch.onward, self.within_reach[end])):
            for symbol in filter(found.__contains__, onward):
                for more, phrase in found[symbol]:
                    self._grow(onward[symbol], cost + more, (*parts, phrase), phrase.end)


def _passing(words: Sequence[WordOptions]) -> int | None:
    costs = [word.passing for word in words]
    return None if None in costs else sum(filter(None, costs))


def _filled(template: Tree, parts: Sequence[Phrase]) -> Tree:
    if type(template) is not tuple:
        return parts[template].meaning if type(template) is int else template
    return tuple([x if type(x) is str else _filled(x, parts) for x in template])
