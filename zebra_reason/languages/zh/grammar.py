"""The forms that Chinese templates ask for."""

import re
from collections.abc import Callable

_HAN = re.compile(r"[\u3400-\u9fff]+")
CLAUSE_FORMS: dict[str, str] = {}


def is_predicate(rest: str) -> bool:
    """Whether what follows a name in a template leaves that name the whole subject."""
    return not rest.startswith(("的", "和", "、", "之", "中", "里"))


def inflect(text: str, form: str) -> str:
    return _FORMS[form](text)


def _bare(name: str) -> str:
    """A foreign common noun gets quotes, since no space sets it apart from the sentence."""
    return name if _HAN.search(name) or name[:1].isupper() else f"“{name}”"


def _person(name: str) -> str:
    """A list of nationalities may say 英国 for 英国人."""
    return f"{name}人" if _HAN.fullmatch(name) and not name.endswith(("人", "裔")) else _bare(name)


def _house(colour: str) -> str:
    return colour if colour.endswith(("房", "房子", "屋", "屋子")) else f"{_bare(colour)}房子"


_FORMS: dict[str, Callable[[str], str]] = {
    "bare": _bare,
    "person": _person,
    "house": _house,
    "team": lambda name: name if name.endswith(("队", "组", "班")) else f"{_bare(name)}队",
    "listed": lambda numbers: numbers.replace("和", "、"),
    "numbered": lambda numbers: re.sub(r"\d+", r"\g<0>号", numbers),
    "ordinal": lambda numbers: re.sub(r"\d+", r"第\g<0>", numbers),
}
