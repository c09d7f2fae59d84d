"""Which scale a comparison speaks of, and which way it points there. Its words name one, or there is only one."""

from collections.abc import Sequence
from typing import NamedTuple

from zebra_reason.reading.categories.scales import COUNTED, Scale
from zebra_reason.reading.directions import AXES, Aptness
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import UNITS, Quantity, Token, W, has, without

_VAGUE = ("more", "larger", "above", "better")
"""The axes that take their meaning from another word: a higher price, more points."""
_AMOUNTS = {"money", "age", "length", "weight", "speed", "score"}


class Licence(NamedTuple):
    scale: Scale
    direction: int
    is_guess: bool = False


def meanings(sense: str, words: Sequence[Token], setting: Setting, amount: Quantity | None = None) -> list[Licence]:
    """One if the words settle it, several if they leave it open, and none if nothing fits."""
    is_placed = any("rank" in word.tagged(W.MEASURE) for word in words if word.role == W.VERB)  # finished ahead
    if AXES[sense] == "above" and has(words, W.NUMBERED) and any(x.is_numbering for x in setting.scales):
        sense = "more" if sense == "above" else "less"  # a higher number, wherever that is
    elif AXES[sense] == "above" and is_placed:
        sense = "better" if sense == "above" else "worse"  # placed higher
    fitting = []
    for scale in setting.scales:
        entry = setting.frame.entry(sense, scale, setting.scales)
        if not entry or not _takes(scale, sense, amount, setting, entry.aptness):
            continue
        evidence = _evidence(scale, words, setting, amount)
        if not evidence and (entry.aptness is Aptness.NAMED or _names_another(scale, sense, words, setting)):
            continue
        is_named = any(word.role == W.NOUN and scale.dimension in word.tagged(W.PLACE) for word in words)
        is_apt = entry.aptness < Aptness.NAMED or has(words, W.NUMBERED)  # not "a bigger house"
        is_unlikely = setting.is_virtual(scale) and not (is_apt and (setting.is_arranged or is_named))
        is_gap = amount is not None and amount.measure != "step" and scale.number(amount) in scale.gaps
        is_row = scale.is_places and AXES[sense] == "before" and "SIDEWAYS" in setting.traits  # As apt as any date.
        merit = not is_unlikely, evidence + 5 * is_gap, -entry.aptness * (not is_row)
        is_lane = is_placed and scale.is_places and scale.category.name != setting.lexicon.names["position"]
        is_guess = entry.is_guess or (is_lane and bool(entry.aptness)) or ("rebate" in scale.measures and evidence < 4)
        fitting.append((merit, Licence(scale, entry.direction, is_guess)))
    best = max((merit for merit, _ in fitting), default=None)
    found = [licence for merit, licence in fitting if merit == best]
    return found if found or amount else ranking(sense, words, setting)


def ranking(sense: str, words: Sequence[Token], setting: Setting) -> list[Licence]:
    """Where all that the clues compare is who is taller, and no heights are given, the rows are ranked by that."""
    axes = {AXES[other] for other in setting.senses}
    is_listed = any(setting.points_to(word, topic) for word in words for topic in setting.things.values())
    scale = setting.free_ranking if axes == {AXES[sense]} and not is_listed else None
    return [Licence(scale, -1 if sense == AXES[sense] else 1)] if scale else []


def _takes(scale: Scale, sense: str, amount: Quantity | None, setting: Setting, aptness: Aptness) -> bool:
    if AXES[sense] == "longer" and scale.is_places and aptness is not Aptness.OWN:
        return False  # Floors are heights only where each row has so many.
    if amount and amount.measure != "step" and scale.number(amount) is None:
        return False
    if not setting.is_virtual(scale):
        return True
    # Where times are listed and nothing stands in a row, "two slots after" goes by the times.
    is_row = scale.dimension not in ("position", "rank") or "SIDEWAYS" in setting.traits
    is_timed = AXES[sense] == "before" and not is_row and any(other.dimension == "time" for other in setting.scales)
    return setting.has_places and not (amount and (is_timed or amount.measure not in ("", "step")))


def _names_another(scale: Scale, sense: str, words: Sequence[Token], setting: Setting) -> bool:
    """To earn more is not to be older, and nor is to have more cousins."""
    if AXES[sense] not in _VAGUE:
        return False
    measures = {x for word in words if word.role in (W.VERB, W.NOUN) for x in word.tagged(W.MEASURE)} & _AMOUNTS
    is_counted = AXES[sense] == "more" and any(x.role in (W.UNKNOWN, W.KIN) and not setting.is_theme(x) for x in words)
    is_placing = scale.dimension == "rank" and AXES[sense] == "better"
    return bool(measures - {"score"} or (scale.dimension and (measures or is_counted))) and not is_placing


def _evidence(scale: Scale, words: Sequence[Token], setting: Setting, amount: Quantity | None) -> int:
    topic = setting.topics[scale.category.name]
    measures = {scale.dimension, *scale.measures, *["time"] * (scale.dimension == "year")}
    plain_words = without(words, W.ITEM, W.AMOUNT)
    headed = any(setting.points_to(word, topic) for word in plain_words)
    hints = measures & {x for word in plain_words for x in word.tagged(W.MEASURE, W.PLACE)}
    is_usual = any((word.key, topic.category.name) in setting.usage for word in plain_words)
    units = {UNITS[unit][0] for word in plain_words for unit in word.tagged(W.UNIT)}
    is_hinted = is_usual or (bool(amount) and scale.dimension in units) or (scale.is_places and has(words, W.NUMBERED))
    if amount and amount.measure == "step":
        same_unit = scale.dimension in COUNTED
    else:
        same_unit = amount is not None and scale.shares_unit(amount)
    return 8 * same_unit + 4 * headed + 2 * bool(hints or is_hinted) + (len(hints) > 1)
