"""Which tables of `own.toml` fit a category, from the shape of its own phrases."""

import re
from collections import Counter
from collections.abc import Iterator

from zebra_reason.languages.en import verbs
from zebra_reason.languages.en.grammar import inflect
from zebra_reason.languages.language import Subject

_OWNED = re.compile(r"is the \w+ whose (?P<noun>[\w' ]+?) (?P<is>is|was) (?P<rest>.*)")
_DETERMINERS, _TIMES = ("the", "a", "an"), ("in", "on", "at")
_OPPOSITES = {
    "tall": ("shorter", "taller"), "long": ("shorter", "longer"), "high": ("lower", "higher"),
    "deep": ("shallower", "deeper"), "wide": ("narrower", "wider"), "away": ("nearer", "farther"),
}  # fmt: skip
_Tables = Iterator[tuple[str, dict[str, str]]]


def is_usable(phrase: str, role: str) -> bool:
    return True


def gapped(phrase: str) -> str:
    """An article and a counted noun follow the item. Quotes would not fit several."""
    phrase = re.sub(r"""["“'‘]\{\}["”'’](?!s\b)""", "{}", phrase)
    phrase = re.sub(
        r"(?<=\{\} )(?!was|has|does|is\b)[a-z]+s\b", lambda x: f"{{names:{inflect(x[0], 'noun')}|{x[0]}}}", phrase
    )
    return re.sub(r"\ban? \{\}(?![a-z])", "{names:a}", phrase).replace("{}", "{names}")


def noun(heading: str) -> str:
    """Nothing for a heading that is a verb, has a number in it, or says nothing."""
    one = inflect(heading, "noun")
    is_plain = re.fullmatch(r"[^\W\d_]+( [^\W\d_]+){0,3}", one) and one not in ("category", "item", "thing", "other")
    return one if is_plain and verbs.helper(heading) in ("do", "does") else ""


def frames(about: Subject) -> _Tables:
    lead, _, tail = (part.split() for part in about.does.partition("{}"))
    if about.kind in ("other", "name") and about.who in ("{}", "the {}") and about.does in ("is {}", "is the {}"):
        yield "identity", {"who": about.who}
    if lead[1:] and not tail and re.fullmatch(r"\d+|[A-Z]", about.item) and lead[-1] == noun(about.heading):
        yield "numbered", {"noun": lead[-1]}
    if owned := _OWNED.fullmatch(about.does):
        yield from ((name, owned.groupdict()) for name in ["owned", "owned-time"][: 1 + (about.kind == "time")])
    elif about.kind == "other" and lead[1:] and lead[-1] in _DETERMINERS and len(tail) < 2:
        yield "object", {"what": about.does[len(" ".join(lead[:-1])) + 1 :]}
    elif lead:
        yield from _comparisons(about, lead, tail)
    elif not about.who:
        yield from _without_phrases(about)
    if lead[-1:] not in [[word] for word in (*_DETERMINERS, "at")] or (about.kind == "time" and not tail):
        yield f"bounds-{about.kind}", {}


def _comparisons(about: Subject, lead: list[str], tail: list[str]) -> _Tables:
    """From "paid {}", "received {} votes", "has a wingspan of {}", "is {} tall" and "was built in {}"."""
    did, _, base = about.does_not.partition("{}")[0].strip().partition(" not")
    parts = {"verb": " ".join(lead), "did": did, "base": base.strip(), "noun": " ".join(tail)}
    undated = parts | {"verb": " ".join(lead[:-1]), "base": " ".join(base.split()[:-1])}
    is_being = lead in (["is"], ["was"])
    if about.kind == "time" and lead[-1] in _TIMES and lead[1:] and not tail:
        yield "dated" if undated["verb"] not in ("is", "was") else "being-dated", undated
    elif about.kind == "rank" and re.match("finish|place|rank|c[ao]me", lead[0]):
        yield "finished", parts | {"verb": lead[0], "base": base.strip().partition(" ")[0]}
        yield from [("placed", {})] * about.item[-1].isalpha()
    elif about.kind != "amount" or lead[-1] in (*_DETERMINERS, "at"):
        return
    elif is_being and parts["noun"] in _OPPOSITES:
        yield "extent", parts | dict(zip(("less", "more"), _OPPOSITES[parts["noun"]], strict=True))
    elif lead[-1] == "of" and lead[1] in _DETERMINERS and lead[3:]:
        yield "measure", {"verb": lead[0], "article": lead[1], "noun": " ".join(lead[2:-1])}
    elif {*lead} & {*_DETERMINERS}:
        return
    elif lead[-1] == "in" and not tail and (unit := about.item.partition(" ")[2]):
        yield "counted", parts | {"noun": unit, "times": ""}
    elif not is_being and (not tail or (about.unit.endswith(parts["noun"]) and lead[0] in ("is", "was"))):
        yield "paid", parts
    elif not is_being and any(word.endswith("s") for word in tail[:2]) and about.item[0].isdigit():
        yield "counted", parts | {"times": "".join(re.findall(r" \w+illion", about.unit))}


def _without_phrases(about: Subject) -> _Tables:
    """ "The $505 painting", where the other categories show what a row is called."""
    heads = (re.match(r"the (?:\{\} )?([a-z]+)(?: (?:that|with|who|\w+(?:ed|ing))\b|$)", who) for who in about.others)
    counts = Counter(found[1] for found in heads if found)
    row = {"row": max(counts, key=counts.__getitem__, default="one")}
    if about.kind == "age" and about.item.isdigit():
        yield "aged", {}
    elif about.kind == "amount" and not about.unit and re.fullmatch(r"[^\W\d_]+s", about.heading):
        yield "tallied", row | {"noun": about.heading}  # Kurt has 12 games, and not a game of 12.
    elif (about.kind == "amount" and about.unit) or (about.kind == "time" and about.item[0].isdigit()):
        yield "valued", row
