"""What is left of a range of numbers, said by its bounds and its step instead of one by one."""

from collections.abc import Collection, Sequence
from itertools import groupby
from math import gcd

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.marks import Item
from zebra_reason.wording.claims import Claim, joined, said

_FEW, _LISTED = 3, 9


def stretch(category: Category, left: Collection[Item]) -> Claim | None:
    """ "An even number from 4 to 20". `None` for so few that they are better named."""
    numbers, (first, last) = sorted(int(item.name) for item in left), map(int, (category.items[0], category.items[-1]))
    if len(numbers) <= _FEW:
        return None
    low, high, step = numbers[0], numbers[-1], gcd(*(number - numbers[0] for number in numbers))
    gaps = [x for x in range(low, high, step) if x not in numbers]
    if len(gaps) >= len(numbers) or (len(numbers) <= _LISTED and (gaps or step > 2)):
        return _runs(numbers)
    has_low, has_high = low - step >= first, high + step <= last
    key = "between" if has_low and has_high else "at_least" if has_low else "at_most"
    bounds = said(f"clues.ranges.{key}", low=low, high=high) if has_low or has_high else None
    kind = "any" if step == 1 else ("even", "odd")[low % 2] if step == 2 else "remainder" if low % step else "multiple"
    claim = said(f"clues.ranges.{kind}", bounds=bounds, step=step, rest=low % step)
    return (
        said("clues.ranges.except", numbers=claim if bounds or step > 1 else None, gaps=_runs(gaps)) if gaps else claim
    )


def _runs(numbers: Sequence[int]) -> Claim:
    runs = ([x for _, x in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return joined((text for run in runs for text in ([f"{run[0]}–{run[-1]}"] if run[_FEW:] else map(str, run))), "or")
