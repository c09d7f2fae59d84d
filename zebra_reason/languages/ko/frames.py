"""Which tables of `own.toml` fit a category, from the shape of its own phrases."""

import re
from collections.abc import Iterator

from zebra_reason.languages.ko.grammar import inflect
from zebra_reason.languages.language import Subject


def is_usable(phrase: str, role: str) -> bool:
    """Clauses are joined by changing the polite ending, so a phrase for one must have it."""
    return role == "who" or phrase.endswith("니다")


def gapped(phrase: str) -> str:
    """A particle is spelled to fit the name before it."""
    return re.sub(r"\{\}(으로|이나|[은는이가을를과와로나])(?= )", r"{names:\1}", phrase).replace("{}", "{names}")


def noun(heading: str) -> str:
    return "" if re.search(r"\d", heading) else inflect(heading, "bare")


def frames(about: Subject) -> Iterator[tuple[str, dict[str, str]]]:
    if about.kind == "amount" and (paid := re.fullmatch(r"\{\}[을를] (\w+)니다", about.does)):
        yield "paid", {"verb": paid[1]}
