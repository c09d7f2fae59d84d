"""The forms that Korean templates ask for.

A particle, as in `{who:은}`, is added in the spelling that fits the last sound. Every clause ends in the polite -니다,
perhaps before a citation. An ending, as in `{facts:므로}`, takes its place and joins the clause to the next.
"""

import re
from collections.abc import Callable
from functools import reduce

from zebra_reason.languages.ko.sounds import RIEUL, VOWEL, final, last_sound, with_final

_PAIRS = [("은", "는"), ("이", "가"), ("을", "를"), ("과", "와"), ("으로", "로"), ("이나", "나")]
_PARTICLES = {spelling: pair for pair in _PAIRS for spelling in pair}

_OUTSIDE_LABELS = r"(?![^‘]*’)"
_POLITE = re.compile(r"([가-힣]+)니다(?=\)?(?:\([^()]*\))?$)")
_NIEUN = 4
_ADJECTIVES = ("있", "없", "낮", "높", "작", "크", "적", "많", "같", "다르", "이르", "늦")


def inflect(text: str, form: str) -> str:
    return reduce(_inflected, form.split(), text)


def is_predicate(rest: str) -> bool:
    """Whether what follows a name in a template leaves that name the whole subject."""
    return rest.startswith(" ")


def formed(subject: str, rest: str, form: str) -> tuple[str, str]:
    return subject, inflect(rest, form)


def _inflected(text: str, form: str) -> str:
    if form in _PARTICLES:
        return _with_particle(text, form)
    if form in _ENDINGS:
        return _POLITE.sub(lambda verb: _ENDINGS[form](_stem(verb[1]), text[: verb.start()]), text)
    return _FORMS[form](text)


def _with_particle(text: str, particle: str) -> str:
    after_consonant, after_vowel = _PARTICLES[particle]
    sound = last_sound(text)
    if sound is None:  # The usual way to write a particle after an unknown sound: 은(는), (으)로.
        both = f"({after_consonant[0]}){after_vowel}" if after_consonant[1:] else f"{after_consonant}({after_vowel})"
        return text + both
    return text + (after_vowel if sound == VOWEL or (sound == RIEUL and after_vowel == "로") else after_consonant)


def _stem(polite: str) -> str:
    """From what stands before 니다: 먹습 gives 먹, and 마십 gives 마시."""
    if polite == "삽":
        return "살"
    return polite[:-1] if polite.endswith("습") else polite[:-1] + with_final(polite[-1], 0)


def _because(stem: str, _: str) -> str:
    return f"{stem}{'으' * (last_sound(stem) not in (VOWEL, RIEUL))}므로"


def _quoted(stem: str, before: str) -> str:
    """As it stands before "suppose". 않다 goes by the word that it negates."""
    if stem.endswith(("이", "아니")):
        return f"{stem}라고"
    if (before.removesuffix("지 ") if stem == "않" else stem).endswith(_ADJECTIVES):
        return f"{stem}다고"
    is_open = stem == "살" or not final(stem[-1])
    return f"{stem[:-1]}{with_final(stem[-1], _NIEUN)}다고" if is_open else f"{stem}는다고"


def _none_of(particle: str) -> Callable[[str], str]:
    """Before a negation, "차 또는 커피" becomes "차도 커피도", and a single name takes its particle."""

    def form(options: str) -> str:
        names = re.split(rf"(?:, | 또는 ){_OUTSIDE_LABELS}", options) if " 또는 " in options else []
        return " ".join(f"{name}도" for name in names) or _with_particle(options, particle)

    return form


def _bare(name: str) -> str:
    """Quotes keep a foreign common noun, or a name with a comma, apart from the sentence."""
    return name if (re.search("[가-힣]", name) or name[:1].isupper()) and "," not in name else f"‘{name}’"


def _person(name: str) -> str:
    """A list of nationalities may say 영국 for 영국 사람. The 인 of 스페인 does not mean "person"."""
    return (
        f"{name} 사람" if re.fullmatch("[가-힣]+", name) and not re.search("(?<!스페)인$|사람$", name) else _bare(name)
    )


def _listed(numbers: str) -> str:
    return re.sub(r"(?<=\d)[과와] ", ", ", numbers)


def _counted(counter: str) -> Callable[[str], str]:
    """From "1과 2" to "1번과 2번". Every counter here ends in a consonant."""
    return lambda numbers: re.sub(r"\d+", rf"\g<0>{counter}", numbers).replace("와 ", "과 ")


_ENDINGS: dict[str, Callable[[str, str], str]] = {
    "고": lambda stem, _: f"{stem}고",
    "거나": lambda stem, _: f"{stem}거나",
    "지만": lambda stem, _: f"{stem}지만",
    "므로": _because,
    "면": lambda stem, before: _because(stem, before).removesuffix("므로") + "면",
    "다고": _quoted,
}
CLAUSE_FORMS = dict.fromkeys(_ENDINGS, "last")
"""Each with the one of several clauses that takes it."""
_FORMS: dict[str, Callable[[str], str]] = {
    "bare": _bare,
    "person": _person,
    "house": lambda colour: colour if colour.endswith("집") else f"{_bare(colour)} 집",
    "team": lambda name: name if name.endswith(("팀", "조", "모둠")) else f"{_bare(name)} 팀",
    "object": lambda name: _with_particle(_bare(name), "을"),
    "not-이": _none_of("이"),
    "not-을": _none_of("을"),
    "listed": _listed,
    "asked": lambda clause: clause.replace("누구는", "누가").replace("무엇은", "무엇이").removesuffix("다") + "까",
    "번": _counted("번"),
    "층": _counted("층"),
}
