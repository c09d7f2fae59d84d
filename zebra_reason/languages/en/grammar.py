"""The forms that English templates ask for."""

import re
from collections.abc import Callable

from zebra_reason.languages.en import verbs

_HAS_A_TAIL = re.compile(r"\b(?:who|whose|that|which|with|in|on|at|of|from|for|by|to|as)\b|'s |[”)]$|\w(?:ing|ed) \w+ ")
_ADJECTIVE = re.compile(
    r"(?i)\w*(?:ful|less|ous|\w{2}ing|\w{3}ed|honest|sane)|guilty|innocent|true|false|good|evil|bad"
)
_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_PLACED = {
    "at": "desk table stall stand counter station stop gate door window easel",
    "on": "floor shelf peg hook plot pitch step rung bench stool platform deck page track",
}
CLAUSE_FORMS: dict[str, str] = {}


def inflect(text: str, form: str) -> str:
    return _owned(text, form[3:]) if form.startswith("'s ") else _FORMS[form](text)


def is_predicate(rest: str) -> bool:
    """Whether what follows a name in a template leaves that name the whole subject."""
    return rest.startswith(" ")


def _capital(text: str) -> str:
    """For the start of a sentence. A name such as "iPhone" keeps its spelling."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def _with_article(text: str) -> str:
    starts_with_vowel = re.match(r"“?(?!one|uni|use|uk|eu)[aeiou]", text, re.IGNORECASE)
    return f"{'an' if starts_with_vowel else 'a'} {text}"


def _definite(text: str) -> str:
    return text if text.lower().startswith(("the ", "a ", "an ")) else f"the {text}"


def _thing(text: str) -> str:
    """ "The bus" and "the soup", since nobody knows which can be counted. But "Paris", "plums" and "swimming"."""
    return _definite(text) if text[:1].islower() and not re.fullmatch(r"\w{4,}ing|.*[^su]s", text) else text


def _national(text: str) -> str:
    """ "The Spanish" would be a whole people."""
    return _definite(text[:1].upper() + text[1:]) + " person" * bool(re.search(r"(?:sh|nch|tch)$", text))


def _indefinite(text: str) -> str:
    if text.startswith("the one "):
        return text.replace("the one", "someone", 1)
    return text if text.startswith(("a ", "an ")) else _with_article(text.removeprefix("the "))


def _some(text: str) -> str:
    return _with_article(text[4:]) if text.startswith("the ") else text


def _role(name: str) -> str:
    """ "The knave", but "honest"."""
    return name if _ADJECTIVE.fullmatch(name) else _definite(name)


def _several(text: str) -> str:
    """From "a knave" to "knaves". An adjective stays as it is."""
    article, _, noun = text.partition(" ")
    return _plural(noun) if article in ("a", "an", "the") else text


def _of_several(template: str) -> str:
    """From "{who} is {whats}" to "{who} are {whats:several}"."""
    if owned := re.fullmatch(r"\{who:'s (.+?)\} (?:is|was) (.+)", template):
        return f"{{who}} have {owned[2]} as their {owned[1]}"
    if not template.startswith("{who} "):
        return template
    subject, verb, rest = (*template.split(" ", 2), "", "")[:3]
    if verb in ("is", "was"):
        rest = {"{whats}": "{whats:several}", "{names:a}": "{names:nouns}"}.get(rest, rest)
    usual = verbs.denied(verb).split()[-1] if verb.endswith("s") else verb
    return " ".join([subject, {"is": "are", "was": "were", "has": "have"}.get(verb, usual), rest]).strip()


def _team(name: str) -> str:
    """ "The red team", "team 2" and "the Lions"."""
    if "team" in name.lower().split():
        return _definite(name) if name.lower().endswith("team") else name
    if name.isdigit() or len(name) == 1:
        return f"team {name}"
    return _definite(name) + " team" * (not name.endswith("s"))


def _within(place: str) -> str:
    """One is at a desk and on a shelf, but in a room."""
    noun = _singular(place.partition(" ")[0])
    return f"{next((word for word, nouns in _PLACED.items() if noun in nouns.split()), 'in')} {place}"


def _plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    for ending, plural in (
        ("[^aeiou]y", head[:-1] + "ies"),
        ("[sxz]|[cs]h", head + "es"),
        ("man", head[:-2] + "en"),
        ("(?:ie|l)f", head[:-1] + "ves"),
    ):
        if re.search(f"(?:{ending})$", head):
            return plural + of + rest
    return f"{head}s{of}{rest}"


def _ordinal(text: str) -> str:
    return {str(n): word for n, word in enumerate(_ORDINALS, 1)}.get(text, f"{text}th")


def _spelled(text: str) -> str:
    return re.sub(r"\b(?:10|\d)\b", lambda number: _NUMBERS[int(number[0])], text)


def _label(text: str) -> str:
    """A common noun of unknown number needs quotes to be a subject: “daffodils” is in house 1."""
    return f"“{text}”" if text[:1].islower() or not any(map(str.isalnum, text)) else text


def _owner(text: str) -> str:
    return f"the {_singular(text)} owner" if _definite(text) != text else f"the owner of {text}"


def _quantity(text: str) -> str:
    """A unit comes in the plural, so "1 days" needs mending."""
    unit, of, rest = text.partition(" of ")
    return _singular(unit) + of + rest if text.startswith("1 ") else text


def _owned(owner: str, noun: str) -> str:
    """ "Tom's cake", but "the cake of the one who sold 12"."""
    if owner in ("who", "one", "the other"):
        return f"whose {noun}" if owner == "who" else f"{owner}'s {noun}"
    if _HAS_A_TAIL.search(owner):
        return f"the {noun} of {owner}"
    return f"{owner}'{'s' * (not owner.endswith('s') or owner[0].isupper())} {noun}"


def _noun(heading: str) -> str:
    """One of what a heading lists, as it stands in a sentence: "Music-Genres" is "music genre"."""
    words = " ".join(word if word.isupper() else word.lower() for word in re.split(r"[\s_-]+", heading.strip()))
    head, of, rest = words.partition(" of ")
    return _singular(head) + of + rest


def _singular(noun: str) -> str:
    if noun.endswith(("ss", "us", "is", "ics", "species", "series")):
        return noun
    endings = (("feet", "foot"), ("children", "child"), ("ches", "ch"), ("shes", "sh"), ("sses", "ss"), ("xes", "x"))
    for plural, singular in (
        *endings,
        ("lves", "lf"),
        ("ovies", "ovie"),
        ("thies", "thie"),
        ("okies", "okie"),
        ("ies", "y"),
        ("s", ""),
    ):
        if noun.endswith(plural):
            return noun.removesuffix(plural) + singular
    return noun


_FORMS: dict[str, Callable[[str], str]] = {
    "cap": _capital,
    "a": _with_article,
    "the": _definite,
    "thing": _thing,
    "a noun": lambda heading: _with_article(_noun(heading)),
    "years": lambda age: f"{age} years" if age.isdigit() else age.removesuffix(" old"),
    "bare": lambda text: text.removeprefix("the "),
    "common": lambda name: _definite(name) if name.islower() else name,
    "indefinite": _indefinite,
    "ordinal": _ordinal,
    "some": _some,
    "several": _several,
    "plural": _of_several,
    "role": _role,
    "team": _team,
    "nouns": lambda heading: _plural(_noun(heading)),
    "'s": lambda owner: owner + ("'" if re.search(r" [a-z]+[^su]s$", owner) else "'s"),
    "spelled": _spelled,
    "label": _label,
    "owner": _owner,
    "quantity": _quantity,
    "national": _national,
    "noun": _noun,
    "in": _within,
    "past": verbs.past,
    "present": verbs.present,
    "affirmed": verbs.affirmed,
    "denied": verbs.denied,
    "helper": verbs.helper,
    "infinitive": verbs.infinitive,
}
