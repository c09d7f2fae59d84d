"""What a number in a clue is: the amount in "2 years older", an item such as "30", or only the word "one"."""

import re

from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.quantities import Quantity
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.scales import POINTS, Scale
from zebra_reason.reading.setting import Setting


def is_difference(tokens: list[Token], at: int, setting: Setting) -> bool:
    quantity: Quantity = tokens[at].value
    shape = symbols(tokens)
    before, after = shape[:at], shape[at + 1 :]
    if quantity.measure in POINTS or (quantity.is_spelled and not quantity.measure and before.endswith("d")):
        return False
    is_ordinal = quantity.measure == "ordinal"
    if setting.lexicon.anchor_first and is_ordinal:  # Of "Ann's left, the second", unlike "from the left, the second".
        return bool(re.search("M[a-z]*(?<=[Mnusw])Rf*$", before))
    if leads := re.match("[nufkDLU]{0,3}i?d?[RAB*]" if quantity.measure != "age" else "f*[RA]", after):
        relation = tokens[at + leads.end()]
        if is_ordinal:
            return relation.value in ("left", "right") and Role.MENTION in after[leads.end() :].partition("v")[0]
        return quantity.measure == "step" or relation.role is not Role.BETWEEN or not before.endswith(("&", "B"))
    if is_ordinal:
        return False
    if quantity.measure == "step" and re.match("id?M[nu]*A", after):  # zwei Häuser von Ben entfernt
        return True
    is_margin = re.search("[RA]", before) and any(setting.tags(word, "by") for word in tokens[max(at - 2, 0) : at])
    leading = "T[^,;]*R[fDv]*$|A[fiDvLU]*$|A[in]*B[^,;]*&[^,;]*v[fDLU]*$"
    follows = re.search(leading + "|R[fD]*$" * setting.lexicon.anchor_first, before)
    is_count = quantity.measure == "step" or (
        not quantity.measure
        and quantity.is_spelled
        and (re.match("[nu]|vv?B", after) or setting.tags(tokens[at], "counter"))
    )
    return bool(is_margin or follows or (re.search("[AB]", shape) and is_count))


def is_only_a_word(tokens: list[Token], at: int, setting: Setting) -> bool:
    """As in "the one who", "one is a doctor" and "has one dog"."""
    quantity: Quantity = tokens[at].value
    is_one = quantity.number == 1 and quantity.is_spelled and quantity.measure in ("", "step")
    return is_one and not is_difference(tokens, at, setting)


def items_with_value(tokens: list[Token], at: int, setting: Setting) -> list[Item]:
    """The items that the number names. Where several scales have it, its unit and neighbours choose."""
    quantity: Quantity = tokens[at].value
    shape = symbols(tokens)
    if re.match("[fn]*/", shape[at + 1 :]):  # three different people
        return []
    if not quantity.measure and re.search("T$", shape[:at]) and not re.match("[nu]", shape[at + 1 :]):  # older than 10
        return []
    is_count = quantity.number == 1 or re.match("[nuki]", shape[at + 1 :]) or shape[:at].endswith("d")
    found = {}
    for scale in setting.scales:
        item = scale.item(quantity)
        if not item or setting.is_virtual(scale) or (quantity.measure == "step" and scale.dimension):
            continue
        topic = setting.topics[scale.category.name]
        is_named = any(setting.points_to(word, topic) for word in tokens[max(at - 1, 0) : at + 2])
        near = tokens[max(at - 4, 0) : at + 4]
        is_hinted = any(setting.points_to(w, topic) or scale.dimension in setting.tags(w, "measure") for w in near)
        if is_named or quantity.measure or not (quantity.is_spelled and is_count):
            found[item] = _likeness(quantity, scale) + 2 * is_named + is_hinted
    return [item for item, evidence in found.items() if evidence == max(found.values())]


def _likeness(quantity: Quantity, scale: Scale) -> int:
    if not quantity.measure:
        return int(not scale.one.measure)
    return scale.shares_unit(quantity) + 4 * (quantity.measure == scale.one.measure) + (quantity.size == scale.one.size)
