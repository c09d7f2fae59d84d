"""Which tables of `own.toml` fit a category, from the shape of its own phrases."""

import re
from collections.abc import Iterator

from zebra_reason.languages.language import Subject
from zebra_reason.languages.zh.grammar import inflect


def is_usable(phrase: str, role: str) -> bool:
    return True


def gapped(phrase: str) -> str:
    return phrase.replace("{}", "{names}")


def noun(heading: str) -> str:
    return "" if re.search(r"\d", heading) else inflect(heading, "bare")


def frames(about: Subject) -> Iterator[tuple[str, dict[str, str]]]:
    if about.kind == "amount" and (paid := re.fullmatch(r"(.)(了?)\{\}", about.does)):
        yield "paid", {"verb": paid[1], "done": paid[2]}
