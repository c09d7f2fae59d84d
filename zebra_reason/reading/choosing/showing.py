"""The frame as the user sees it: a line for each order that a clue runs along, and what may speak against it."""

from collections.abc import Iterable, Iterator, Sequence

from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.reading.categories.scales import POINTS, Scale
from zebra_reason.reading.categories.sizes import counts
from zebra_reason.reading.directions import AXES, ENDS, opposite
from zebra_reason.reading.frame.frame import sense_on
from zebra_reason.reading.frame.story import Told
from zebra_reason.reading.meanings.comparisons import meanings
from zebra_reason.reading.model import Orientation
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import DENIALS, Token, W, has, tags_of

_END_NAMES = {sense: name for name, sense in ENDS.items()}
_CUES = (W.NUMBERED, W.NUMBERING, W.FACING, W.LAYOUT, W.VIEWPOINT, W.END, W.STANDINGS, W.WINS, W.OTHER, W.DEFINING)


def orientations(
    clues: Iterable[list[Token]], categories: Sequence[Category], setting: Setting, remarks: Remarks
) -> Iterator[Orientation]:
    """Of amounts, only the better end is open to choice."""
    seen, names = set(), {category.name for category in categories}
    for tokens in clues:
        for sense in (x.value for x in tokens if x.role in (W.COMPARISON, W.EXTREME) and x.value in _END_NAMES):
            for scale, direction, _ in meanings(sense, tokens, setting)[:1]:
                sense = sense if scale.is_numbering else sense_on(scale, sense)
                name, first = scale.category.name, sense if (direction < 0) != scale.is_turned else opposite(sense)
                is_open = scale.is_numbering or (AXES[sense] != "above" and scale.dimension not in ("time", "year"))
                is_open &= not (AXES[sense] == "above" and has(tokens, W.NUMBERED))  # the highest number
                if is_open and name in names and name not in seen:
                    seen.add(name)
                    yield _orientation(scale, first, remarks)


def _orientation(scale: Scale, first: str, remarks: Remarks) -> Orientation:
    end, name = _END_NAMES[first], scale.category.name
    item = scale.ranked[-scale.is_turned][1].name
    if scale.dimension == "seat" and AXES[first] in ("left", "clockwise"):
        says = remarks.say(f"frame.round.{end}", count=len(scale.ranked))
    else:
        key = "first" if scale.is_numbering else "merit"
        says = remarks.say(f"frame.{key}", category=name, item=item, where=remarks.say(f"frame.ends.{end}"))
    if scale.category.kind in (Kind.HOUSE, Kind.POSITION) and AXES[first] != "left":
        side = remarks.say(f"frame.ends.{'right' if scale.is_turned else 'left'}")
        says = remarks.say("frame.sideways", frame=says, where=side)
    return Orientation(name, end, says, f"{name} [frame]: {_END_NAMES[opposite(first)]} first")


def against(shown: Sequence[Orientation], unused: Iterable[str], setting: Setting, has_places: bool) -> Iterator[str]:
    """Of the `unused` sentences, those with a word of direction, facing, counting or sharing that may matter."""
    frame = setting.frame
    open_ones = [x for x in shown if x.category not in frame.declared]
    axes = {AXES[ENDS[x.first]] for x in open_ones}
    axes |= {"north", "west"} if "left" in axes else set()  # It may be the way that they face.
    scales = [scale for scale in setting.scales if scale.category.name in {x.category for x in open_ones}]
    ordered = scales or [x for x in setting.listed_scales if setting.senses and x.category.name not in frame.declared]
    are_merits = any(not scale.is_numbering or scale.dimension == "rank" for scale in scales)
    yield from (text for scale in scales for text in frame.conflicts(scale, setting.scales))
    is_counted = has_places or any(scale.is_numbering for scale in setting.listed_scales)
    is_a_table = setting.speaks_of(W.TABLE) or frame.lefts
    is_free = "left" in axes and not is_a_table and any(x.dimension == "seat" for x in scales)  # Nobody need face in.
    yield from (text for text, told in frame.told.items() if is_free and "seat" in tags_of(told.words, W.ARRANGEMENT))
    for text in unused:
        told = frame.told.get(text) or Told(setting.scanned.get(text, []), [], [])
        idle = told.unused if frame.uses(text, setting.scales) or not told.firsts else told.words
        is_lost = told.left and told.left != "west" and "left" in axes and not _is_anchored(told.left, setting)
        senses = [*{x.key: AXES[x.value] for x in idle if isinstance(x.value, str) and x.value in AXES}.values()]
        # A river has a left bank too, so a word of direction needs some sign that it is about the rows.
        is_cued = has(told.words, *_CUES) or any(x.is_ordinal or x.text[-1].isdecimal() for x in told.words)
        is_direction = any(axis in axes and (is_cued or senses.count(axis) > 1) for axis in senses)
        is_direction |= (
            bool(axes) and not told.firsts and has(told.words, W.UP_OR_DOWN) and has(told.words, W.NUMBERING)
        )
        is_direction |= has(idle, W.AMOUNT) and any(frame.is_only_usual(x, told, setting.scales) for x in ordered)
        measures = tags_of(told.words, W.MEASURE) & {"score", "penalty", "rank"}  # A low score may be a good one.
        is_bad = "worse" in tags_of(told.words, W.ADJECTIVE) or ("penalty" in measures and not frame.has_penalties)
        is_merit = are_merits and measures and (has(idle, W.EXTREME) or (is_bad and not told.firsts))
        has_parts = any(are_places and n < setting.size for n, are_places in counts(told.words))
        is_layout = has(idle, W.LAYOUT) or (has_parts and not told.has_two_sides)
        is_shared = has(told.words, W.SHARING) and not has(told.words, *DENIALS, W.NOBODY, W.WITHOUT)
        if (
            is_lost
            or is_direction
            or is_merit
            or (is_layout and is_counted and (open_ones or not frame.declared))
            or is_shared
        ):
            yield text


def _is_anchored(left: str, setting: Setting) -> bool:
    """People who face south have a left of their own. It ties in with the numbers by the compass, or not at all."""
    axes = {AXES[sense] for told in setting.frame.told.values() for sense in told.firsts}
    has_numbers = any(has(tokens, W.PLACE, W.NUMBERING) and has(tokens, W.ITEM) for tokens in setting.scanned.values())
    if setting.places.category.kind is Kind.SEAT:
        return AXES[left] == "clockwise"
    return "left" not in axes and (AXES[left] in axes or not (axes or has_numbers))


def too_many(unused: Iterable[str], setting: Setting) -> str | None:
    """A sentence by which there are more places, or more things to put in them, than the lists have rows."""
    for text in unused:
        tokens = setting.scanned.get(text, [])
        is_empty = has(tokens, W.EMPTY) and not (setting.vacancy or has(tokens, *DENIALS, W.NOBODY))
        if any(number > setting.size for number, _ in counts(tokens)) or is_empty:
            return text
    return None


def wraps(tokens: Sequence[Token], scale: Scale) -> bool:
    """Whether by these words the hours, days or months may not begin where the list does: "from September to June"."""
    told = [x.value.number for x in tokens if x.role == W.AMOUNT and x.value.measure == scale.one.measure]
    values = [x * scale.one.size / 60 if scale.one.measure == "clock" else x for x, _ in scale.ranked]
    is_late = has(tokens, W.FROM) and told[:1] > (told[1:2] or values[:1])
    return is_late or (has(tokens, W.OVERNIGHT) and 2 * (values[-1] - values[0]) > POINTS[scale.one.measure] + 2)
