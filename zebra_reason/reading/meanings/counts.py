"""How many rows stand in a relation to one: nobody is behind Ann; only Bob lives left of her."""

from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.puzzle.forms import all_of, any_of
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.meanings.choices import ALWAYS, resolved
from zebra_reason.reading.meanings.facts import of_item
from zebra_reason.reading.meanings.orders import Manner, Order, mutual, ordered, so_many
from zebra_reason.reading.meanings.relations import RelationPhrase
from zebra_reason.reading.meanings.scene import Fact, Scene, require
from zebra_reason.reading.tokens import W


def outnumbered(scene: Scene, relation: RelationPhrase, count: Manner | str) -> Fact:
    """That so many others stand in the relation to a row: nobody is behind her; she has one neighbour."""
    size = scene.setting.size
    counts = _counts(count, size)
    if not relation.amount and W.DIRECTLY not in relation.qualifiers:
        relation = replace(relation, qualifiers=relation.qualifiers | {W.SOMEWHERE})
    scales = relation.scales()
    require(len(scales) == 1 and not scales[0].is_guess and relation.kind != W.BETWEEN, "no-scale", relation.token.text)
    require(scales[0].scale.dimension != "seat")  # A round table has no ends to count from.
    require(not scene.setting.vacancy)  # To count people is then not to count places.
    members = [item for _, item in scales[0].scale.ranked]

    def others(item: Item) -> int:
        return sum(resolved(relation.between(other, item), {}) == ALWAYS for other in members if other != item)

    fitting = [item for item in members if others(item) in counts]
    return of_item(lambda row: row.about(lambda a: any_of(scene.setting.together(a, item) for item in fitting)))


def only_one(scene: Scene, order: Order) -> Fact:
    """Only Bob lives left of Ann."""
    relation, anchor = order
    if relation.kind == W.BETWEEN:
        return ordered(scene, order._replace(relation=replace(relation, qualifiers=relation.qualifiers | {W.DIRECTLY})))
    require(len(anchor.rows) == 1)
    loosely = order._replace(relation=replace(relation, qualifiers=relation.qualifiers | {W.SOMEWHERE}))
    fact, count = ordered(scene, loosely), outnumbered(scene, relation, so_many(scene, "1")).holds(anchor.rows[0])
    return of_item(lambda row: all_of([fact.holds(row), count]))._replace(party=anchor)


def counted(scene: Scene, count: Manner | str, order: Order) -> Expression:
    """Two runners finished before Ann."""
    if order.relation.kind == W.BETWEEN and isinstance(count, Manner):
        return mutual(scene, order.anchor, replace(order.relation, amount=count.amount, qualifiers=count.qualifiers))
    require(len(order.anchor.rows) == 1)
    return outnumbered(scene, order.relation, count).holds(order.anchor.rows[0])


def as_many(scene: Scene, one: Order, other: Order) -> Expression:
    """As many live above Ann as below Bob."""
    counts = (so_many(scene, str(number)) for number in range(scene.setting.size))
    return any_of(all_of(counted(scene, count, order) for order in (one, other)) for count in counts)


def _counts(count: Manner | str, size: int) -> Sequence[int]:
    if isinstance(count, str):
        return {"all": [size - 1], "some": range(1, size)}[count]
    require((amount := require(count.amount)).measure in ("", "step") and amount.number < size)
    number = int(amount.number)
    ranges = {W.AT_LEAST: range(number, size), W.AT_MOST: range(number + 1), "over": range(number + 1, size)}
    return next((ranges.get(bound, range(number)) for bound in sorted(count.qualifiers - {W.DIRECTLY})), [number])
