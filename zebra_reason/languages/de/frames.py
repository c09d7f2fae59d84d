"""Which tables of `own.toml` fit a category, from the shape of its own phrases."""

import re
from collections.abc import Iterator

from zebra_reason.languages.language import Subject


def is_usable(phrase: str, role: str) -> bool:
    """A relative clause would need a closing comma in some places and none in others."""
    return "," not in phrase


def gapped(phrase: str) -> str:
    return phrase.replace("{}", "{names}")


def noun(heading: str) -> str:
    """It serves as it is written, since its gender is unknown."""
    return heading if re.fullmatch(r"[^\d„“,]+", heading) else ""


def frames(about: Subject) -> Iterator[tuple[str, dict[str, str]]]:
    if about.kind == "amount" and (paid := re.fullmatch(r"(?!ist )(\w+) \{\}( [a-zäöüß]+)?", about.does)):
        yield "paid", {"verb": paid[1], "rest": paid[2] or ""}
    elif about.kind == "age" and not about.does and about.item.endswith(" Jahre"):
        yield "aged", {}
    elif about.kind == "other" and not about.does and _is_singular(about.heading):
        yield "as", {"noun": about.heading}


def _is_singular(heading: str) -> bool:
    """By an ending that no plural has."""
    return bool(re.fullmatch(r"[A-ZÄÖÜ]\w*([a-dfhk-mo-qt-z]|ur|ung)", heading))
