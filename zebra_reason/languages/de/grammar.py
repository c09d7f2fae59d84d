"""The forms that German templates ask for. Several may be chained, as in `{whats:acc not}`.

Items are named in the nominative and clauses are main clauses; case and word order are changed here. A name gets an
article only if `nouns.toml` knows its gender. Any other becomes a quoted label, which never changes.
"""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path

_NOUNS = {
    group: words.split()
    for group, words in tomllib.loads(Path(__file__).with_name("nouns.toml").read_text(encoding="utf-8")).items()
}
_ARTICLES = {"masculine": "der", "weak": "der", "feminine": "die", "neuter": "das", "plural": "die"}
_PREPOSITIONS = {"Haus": "in", "Position": "an", "Platz": "auf", "Etage": "auf"}

_PLURALS = {
    "ist": "sind", "hat": "haben", "hält": "halten", "isst": "essen", "fährt": "fahren", "trägt": "tragen",
    "liest": "lesen", "mag": "mögen", "nimmt": "nehmen", "läuft": "laufen", "sieht": "sehen", "spricht": "sprechen",
}  # fmt: skip
_OUTSIDE_LABELS = r"(?![^„]*“)"
_PHRASE = re.compile(rf"(^|, | und | oder )(der|die|das) {_OUTSIDE_LABELS}(„[^“]*“\S*|[^\s,]+)")
CLAUSE_FORMS = {"inverted": "first", "also": "first"}
"""Each with the one of several clauses that takes it."""


def is_predicate(rest: str) -> bool:
    """Whether what follows a name in a template leaves that name the whole subject."""
    return rest.startswith(" ")


def formed(subject: str, rest: str, form: str) -> tuple[str, str]:
    """The verb comes first after "also" or "dann". A clause that cannot be turned round follows a colon instead."""
    verb, space, after = rest.lstrip().partition(" ")
    if form == "also":
        return subject, f"{verb} also{space}{after}"
    return "", f"{verb} {subject}{space}{after}" if subject else f"gilt: {_capital(rest)}"


def inflect(text: str, form: str) -> str:
    for name in form.split():
        text = _compound(text, name[1:]) if name.startswith("+") else _FORMS[name](text)
    return text


def _capital(text: str) -> str:
    """For the start of a sentence. A name such as "iPhone" keeps its spelling."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def _label(name: str) -> str:
    return f"„{name}“"


def _bare(name: str) -> str:
    """Without quotes, unless its words could be taken for part of the sentence."""
    return _label(name) if any(word.islower() for word in name.split()) or "," in name else name


def _group(noun: str) -> str | None:
    """A compound goes by its last part: "Goldfisch" is masculine because "Fisch" is."""
    heads = (head for head in _NOUNS["heads"] if noun.isalpha() and noun.istitle() and noun.endswith(head.lower()))
    head = next(heads, noun)
    return next((group for group in _ARTICLES if head in _NOUNS[group]), None)


def _definite(name: str) -> str:
    group = _group(name)
    return f"{_ARTICLES[group]} {name}" if group else _label(name)


def _person(name: str) -> str:
    """A nationality or a job, whose ending often tells its gender."""
    if name.endswith("er") and _group(name[:-1]) == "weak":  # "Deutscher" is "der Deutsche".
        return f"der {name[:-1]}"
    if not _group(name) and name.isalpha() and name.istitle():
        if name.endswith(("er", "eur")):
            return f"der {name}"
        if name.endswith(("erin", "eurin", "istin")) or (name.endswith("in") and _group(f"{name[:-2]}e") == "weak"):
            return f"die {name}"
    return _definite(name)


def _compound(name: str, head: str) -> str:
    """ "Milchtrinker". What is smoked is a brand, which keeps its hyphen."""
    if head != "Raucher" and name.isalpha() and name.istitle():
        return name + "n" * bool(re.search("(?:ade|orle)$", name)) + head.lower()
    return f"{name if name.isalnum() and not name.islower() else _label(name)}-{head}"


def _country(name: str) -> str:
    """As it stands after "aus"."""
    if name in _NOUNS["feminine_countries"]:
        return f"der {name}"
    return f"den {name}{'n' * name.endswith('e')}" if name in _NOUNS["plural_countries"] else _bare(name)


def _colour(name: str) -> str:
    stem = re.fullmatch(rf"((?:hell|dunkel)?(?:{'|'.join(_NOUNS['colours'])}))(?:e[mnrs]?)?", name.lower())
    return stem[1] if stem else _label(name)


def _house(name: str) -> str:
    colour = _colour(name)
    return f"das {colour}e Haus" if colour.isalpha() else f"das Haus {colour}"


def _in_house(colours: str) -> str:
    """From "rot oder grün" to "im roten oder grünen Haus"."""
    if "„" in colours:
        return f"im Haus {colours}"
    return "im " + re.sub(r"\b(?!oder\b)\w+", r"\g<0>en", colours) + " Haus"


def _in_place(places: str) -> str:
    return f"{_PREPOSITIONS[places.split()[0]]} {places}"


def _declined(phrases: str, articles: dict[str, str], is_dative: bool) -> str:
    def decline(match: re.Match[str]) -> str:
        joint, article, word = match.groups()
        group = _group(word)
        if group == "plural" and is_dative:
            return f"{joint}den {word}{'n' * (word[-1] not in 'ns')}"
        is_adjective = phrases.startswith(" Haus", match.end()) and word.islower()
        if group == "weak" or (is_adjective and is_dative):
            word += "n" if word.endswith(("e", "ar")) else "en"
        return f"{joint}{articles.get(article, article)} {word}"

    return _PHRASE.sub(decline, phrases)


def _accusative(phrases: str) -> str:
    return _declined(phrases, {"der": "den"}, is_dative=False)


def _dative(phrases: str) -> str:
    return _declined(phrases, {"der": "dem", "die": "der", "das": "dem"}, is_dative=True)


def _with(preposition: str, contractions: dict[str, str]) -> Callable[[str], str]:
    def form(phrases: str) -> str:
        article, _, rest = (phrases := _dative(phrases)).partition(" ")
        return f"{contractions[article]} {rest}" if article in contractions else f"{preposition} {phrases}"

    return form


def _negated(options: str) -> str:
    neither, count = re.subn(rf" oder {_OUTSIDE_LABELS}", " noch ", options)
    return f"weder {neither}" if count else f"nicht {options}"


def _quantity(text: str) -> str:
    """A unit comes as the puzzle wrote it, so "1 Jahre" needs mending."""
    number, _, unit = text.partition(" ")
    singular = next((word for word in _NOUNS["units"] if unit in (f"{word}e", f"{word}en", f"{word}n")), unit)
    return f"1 {singular}" if number == "1" and unit else text


def _of_several(template: str) -> str:
    """From "{who} trinkt {whats}" to "{who} trinken {whats}"."""
    subject, verb, rest = (*template.split(" ", 2), "", "")[:3]
    usual = re.sub(r"(?<=[dt])et$|(?<=t)e$|t$", "", verb) + "en"
    return " ".join([subject, _PLURALS.get(verb, usual), rest]).strip()


_FORMS: dict[str, Callable[[str], str]] = {
    "cap": _capital,
    "label": _label,
    "bare": _bare,
    "the": _definite,
    "person": _person,
    "country": _country,
    "colour": _colour,
    "house": _house,
    "in-house": _in_house,
    "in": _in_place,
    "acc": _accusative,
    "dat": _dative,
    "von": _with("von", {"dem": "vom"}),
    "zu": _with("zu", {"dem": "zum", "der": "zur"}),
    "not": _negated,
    "plural": _of_several,
    "quantity": _quantity,
    "spelled": lambda number: {"1": "eine", "2": "zwei", "3": "drei", "4": "vier"}.get(number, number),
}
