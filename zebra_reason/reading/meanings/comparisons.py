"""Which scale a comparison speaks of, and which way it points there."""

from collections.abc import Sequence

from zebra_reason.reading.categories.scales import COUNTED, Scale
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens.quantities import UNITS, Quantity
from zebra_reason.reading.tokens.token import Token, has

ALONG = "along"
"""The sense of "next to", "between" and "middle", which have no direction."""

_SIZES = "+area +plain +length +weight +age +duration +speed +depth"
_AMOUNTS = "+plain +money +length +weight +duration +speed +depth +area +age"
# For each sense, the dimensions that it can mean, likeliest first. `+` says that the subject has the higher
# value there, `-` the lower, and `±` or `∓` that puzzles use it both ways. Those after `|` have to be named.
_SENSES = {
    ("left", "right"): "-position -house +seat -queue -rank | -plain",
    ("before", "after"): "-time -year -rank -queue -duration -house -position -plain | +age -floor -length",
    ("ahead", "behind"): "-rank -queue -time -year -duration ±plain +length +money -position | -house +weight +speed",
    ("above", "below"): f"+floor -rank ∓depth {_AMOUNTS} | +house +position +queue +year",
    ("more", "less"): f"{_AMOUNTS} | +house +position +floor +queue +rank +year +time",
    ("larger", "smaller"): f"{_SIZES} | +money +house +position +floor +year",
    ("older", "younger"): "+age -year +duration | +plain -time",
    ("longer", "shorter"): "+length +depth +duration +plain +floor | +age",
    ("heavier", "lighter"): "+weight +plain | +duration +money",
    ("dearer", "cheaper"): "+money +plain",
    ("faster", "slower"): "+speed -duration -rank -time ±plain -queue",
    ("better", "worse"): "-rank -duration ±plain +length +money +speed +weight -time -queue",
    ("north", "south"): "±position ±house ±plain ±length ±rank",
    ("west", "east"): "-position -house",
    (ALONG, ""): f"+house +position +seat +floor +queue +rank +time +year {_AMOUNTS}",
}
_DIRECTIONS = {"+": (1,), "-": (-1,), "±": (1, -1), "∓": (-1, 1)}


def _table() -> dict[str, dict[str, tuple[tuple[int, ...], bool]]]:
    table: dict[str, dict[str, tuple[tuple[int, ...], bool]]] = {}
    for senses, listed in _SENSES.items():
        likely, _, named = listed.partition("|")
        for sense, turn in zip(senses, (1, -1), strict=True):
            entries = table[sense] = {}
            for entry in (likely + named).split():
                directions = tuple(turn * direction for direction in _DIRECTIONS[entry[0]])
                entries.setdefault(entry[1:].removeprefix("plain"), (directions, entry in likely.split()))
    return table


_TABLE = _table()


def opposite(sense: str) -> str:
    return next(pair[pair[0] == sense] for pair in _SENSES if sense in pair)


def meanings(
    sense: str, words: Sequence[Token], setting: Setting, amount: Quantity | None = None
) -> list[tuple[Scale, int]]:
    """The scales and directions that the comparison may mean: one if its words settle it, none if nothing fits."""
    if sense in ("west", "east") and setting.speaks_of("westward"):
        sense = opposite(sense)
    entries, order = _TABLE[sense], list(_TABLE[sense])
    is_of_money = sense in ("more", "less") and any(w.role == "verb" and "money" in w.tagged("measure") for w in words)
    fitting = []
    for scale in setting.scales:
        if sense in ("longer", "shorter") and scale.is_places:
            continue  # Floors are heights only where each row has so many.
        if scale.dimension not in entries or (amount and amount.measure != "step" and scale.number(amount) is None):
            continue
        directions, is_likely = entries[scale.dimension]
        evidence = _evidence(scale, words, setting, amount)
        is_named = any(word.role == "noun" and scale.dimension in word.tagged("place") for word in words)
        is_apt = (is_likely or has(words, "numbering")) and (setting.is_arranged or is_named)  # not "a bigger house"
        is_guess = setting.is_virtual(scale) and not is_apt
        if setting.is_virtual(scale) and (not setting.has_places or (amount and amount.measure not in ("", "step"))):
            continue
        if setting.is_virtual(scale) and amount and _counts_appointments(sense, scale, setting):
            continue
        if is_of_money and scale.dimension not in ("", "money") and not evidence:
            continue  # To earn more is not to be older.
        if is_likely or evidence:
            is_gap = amount is not None and amount.measure != "step" and scale.number(amount) in scale.gaps
            fitting.append((is_guess, -evidence - 5 * is_gap, order.index(scale.dimension), scale, directions))
    fitting.sort(key=lambda entry: entry[:3])
    if not fitting:
        return [] if amount else _ranking(sense, setting)
    best = fitting[0]
    # "More" may be any amount, and "after" either the row or a date, so only evidence decides between those.
    is_vague = sense in ("more", "less", "larger", "smaller") or (
        sense == ALONG and best[3] is not setting.places.scale
    )
    rivals = [entry for entry in fitting if entry[: 2 if is_vague else 3] == best[: 2 if is_vague else 3]]
    if sense in ("before", "after") and not {"left", "right"}.isdisjoint(setting.senses):
        rivals += [e for e in fitting if e[:2] == best[:2] and e[3] is setting.places.scale and e not in rivals]
    return [(scale, direction) for *_, scale, directions in rivals for direction in directions]


def _counts_appointments(sense: str, places: Scale, setting: Setting) -> bool:
    """Where times are listed and nothing stands in a row, "two slots after" goes by the times."""
    is_row = places.dimension not in ("position", "rank") or not {"left", "right"}.isdisjoint(setting.senses)
    return sense in ("before", "after") and not is_row and any(scale.dimension == "time" for scale in setting.scales)


def _ranking(sense: str, setting: Setting) -> list[tuple[Scale, int]]:
    """Where all that the clues compare is who is taller, and no heights are given, the rows are ranked by that."""
    pair = next(senses for senses in _SENSES if sense in senses)
    scale = setting.places.scale
    if (
        not scale
        or not setting.is_virtual(scale)
        or setting.is_arranged
        or setting.speaks_of("contest")
        or not set(setting.senses) <= {*pair}
    ):
        return []
    return (
        [(scale, -1 if sense == pair[0] else 1)]
        if scale.dimension == "rank" and setting.senses and len(setting.scales) == 1
        else []
    )


def ranking_of(setting: Setting) -> tuple[str, bool] | None:
    """The comparison that the places are a ranking by, if they are, and whether it points to the first place."""
    for sense, words in setting.senses.items():
        found = meanings(sense, (), setting)
        if found and found == _ranking(sense, setting) and not _TABLE[sense].get("rank", ((), False))[1]:
            return words, found[0][1] < 0
    return None


def _evidence(scale: Scale, words: Sequence[Token], setting: Setting, amount: Quantity | None) -> int:
    topic = setting.topics[scale.category.name]
    dimensions = {scale.dimension, "time"} if scale.dimension == "year" else {scale.dimension}
    plain_words = [word for word in words if word.role not in ("item", "amount")]
    headed = any(setting.points_to(word, topic) for word in plain_words)
    hinted = any(dimensions & {*word.tagged("measure", "place")} for word in plain_words)
    hinted = hinted or any(
        setting.usage.is_verb_of(word, topic.category.name) for word in plain_words if word.role == "verb"
    )
    units = {UNITS[unit][0] for word in plain_words for unit in word.tagged("unit")}
    hinted = hinted or (bool(amount) and scale.dimension in units)  # 10 fewer pounds
    if amount and amount.measure == "step":
        same_unit = scale.dimension in COUNTED
    else:
        same_unit = amount is not None and scale.shares_unit(amount)
    return 8 * same_unit + 4 * headed + 2 * hinted
