"""The one loop that narrows bare masks until nothing changes. The search and the engine's trials both run on it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from zebra_reason.puzzle.limits import Deadline

Filter: TypeAlias = Callable[[tuple[int, ...]], Sequence[int]]
"""From the candidates of some variables to those that may stay."""
Trail: TypeAlias = list[tuple[int, tuple[int, ...], Sequence[int]]]
"""Each filter that did something, by its index, with its variables' candidates before and after."""


class Propagator:
    def __init__(self, count: int, filters: Sequence[tuple[tuple[int, ...], Filter]], deadline: Deadline) -> None:
        self.filters, self._deadline = filters, deadline
        self.watchers: list[list[int]] = [[] for _ in range(count)]
        for index, (variables, _) in enumerate(filters):
            for variable in set(variables):
                self.watchers[variable].append(index)
        self.weights = [len(watchers) or 1 for watchers in self.watchers]
        """A variable gains weight with each conflict that it has a part in."""

    def settle(self, masks: list[int], changed: Iterable[int], trail: Trail | None = None) -> bool:
        """Narrow `masks` in place, by the shortest ways first. False on a conflict."""
        filters, watchers, check = self.filters, self.watchers, self._deadline.check
        queue = [*dict.fromkeys([index for variable in changed for index in watchers[variable]])]
        queued = set(queue)
        for index in queue:  # It grows meanwhile.
            check()
            queued.remove(index)
            variables, keep = filters[index]
            before = tuple([masks[variable] for variable in variables])
            if (after := keep(before)) == before:
                continue
            if trail is not None:
                trail.append((index, before, after))
            for variable, new in zip(variables, after, strict=True):
                if masks[variable] & ~new or not new:
                    masks[variable] &= new
                    if not masks[variable]:
                        for involved in variables:
                            self.weights[involved] += 1
                        return False
                    waiting = [watcher for watcher in watchers[variable] if watcher not in queued]
                    queue += waiting
                    queued.update(waiting)
        return True
