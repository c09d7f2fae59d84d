"""A sentence that has no words yet, and putting some into words."""

from collections.abc import Iterable
from typing import NamedTuple

from zebra_reason.wording.claims import Claim, said
from zebra_reason.wording.realiser import Realiser

IMPOSSIBLE = said("steps.impossible")


class Line(NamedTuple):
    """A sentence. Its `lead` is an entry of `steps.leads`, such as `so` or `but`."""

    claim: Claim
    lead: str = "plain"


def in_words(lines: Iterable[Line], realiser: Realiser) -> str:
    each = [realiser.sentence(*line) for line in lines]
    return realiser.language.join(each, "sentences")
