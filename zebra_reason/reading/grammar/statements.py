"""What one sentence says: its cheapest parse that makes sense, how sure that is, and what else it may mean."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from zebra_reason.puzzle.forms import all_of, conjuncts
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Number, Operation, Term
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.grammar.lattice import words
from zebra_reason.reading.grammar.parser import Phrase, WordOptions, parses
from zebra_reason.reading.grammar.rules import Tree, grammar
from zebra_reason.reading.grammar.senses import ways_to_take
from zebra_reason.reading.meanings import claims, counts, facts, orders, rows, spots
from zebra_reason.reading.meanings.choices import ALWAYS, NEVER, resolved, simplified
from zebra_reason.reading.meanings.scene import Misgiving, Row, Said, Scene, require
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import JOINTS, RELATIONS, Token, W, has

BUILDERS = {name: x for module in (claims, counts, facts, orders, rows, spots) for name, x in vars(module).items()}
"""What a rule can name: a function that takes the scene, and then the meanings of the rule's parts."""
MOST_TOKENS = 400
_MOST_PARSES = 16
_TELLING = (W.AS, W.OTHER, W.SAME, W.ONLY, W.SOMEWHERE)
"""Words that may be passed over, but not because the parse that used them made no sense."""
_LIMITED = (W.ITEM, W.PERSON, W.PLACE, W.NEXT, W.BY)
"""Before these, "only" changes what a relation means."""
_AT_HOME = (W.AUXILIARY, W.PERSON, W.PLACE, W.HEADING, W.MEASURE, W.UNIT, W.SIDE, W.ARRANGEMENT, W.NUMBERED)
"""Words that any puzzle may have."""
_UNSURE, _GRAVE = 10, 100
"""To pass over a word of this cost makes a reading unsure; and of this, one to offer only."""


@dataclass(frozen=True)
class Meaning:
    """`rivals` are what the sentence's other parses say."""

    logic: Expression
    last: Said | None = None
    misgivings: tuple[Misgiving, ...] = ()
    rivals: tuple[Expression, ...] = ()
    parse: Phrase | None = None
    speaker: Row | None = None

    @property
    def is_sure(self) -> bool:
        return all(misgiving.reason in ("idle", "chatter") for misgiving in self.misgivings)

    @property
    def obstacle(self) -> str | None:
        """The words for which it can only be offered."""
        return next((misgiving.words for misgiving in self.misgivings if misgiving.is_grave), None)


def statement(scanned: Sequence[Token], setting: Setting, deadline: Deadline, last: Said | None = None) -> Meaning:
    """`last` is the clause before it, which "she" may refer to. Raises `NotUnderstood` if it can offer nothing."""
    require(len(scanned) <= MOST_TOKENS, "too-long")
    failures = []
    for cost, tokens in ways_to_take(_without_givens(scanned), setting):
        deadline.check()
        try:
            found = _meaning(tokens, setting, last)
        except NotUnderstood as failure:
            require(failure.reason != "too-long", "too-long")  # Each other way would take as long.
            failures.append(failure)
        else:
            return replace(found, misgivings=(*found.misgivings, *[Misgiving("two-ways", "")] * (cost >= _UNSURE)))
    raise failures[0]


def _without_givens(tokens: Sequence[Token]) -> Sequence[Token]:
    """Directions are always "as seen from the street"."""
    start = next((at for at, token in enumerate(tokens) if token.role == W.VIEWPOINT), len(tokens))
    ends = (at for at in range(start, len(tokens)) if tokens[at].is_a(W.COMMA, W.BREAK, W.CLOSE, W.ITEM))
    end = next(ends, len(tokens))
    is_own = has(tokens[start:end], W.HIS, W.PRONOUN, W.REVERSAL) or has(tokens[end : end + 1], W.ITEM)
    return tokens if is_own else [*tokens[:start], *tokens[end:]]


def phrase(tokens: Sequence[Token], setting: Setting, goal: str) -> Any:
    """The meaning of the tokens as some other symbol than a claim. Raises `NotUnderstood` if they are none."""
    for parse in _parsed(tokens, setting, goal)[1]:
        with suppress(NotUnderstood):
            require(parse.cost < _GRAVE)
            return _worked_out(parse.meaning, Scene(tokens, setting))
    raise NotUnderstood


def _parsed(tokens: Sequence[Token], setting: Setting, goal: str) -> tuple[tuple[WordOptions, ...], list[Phrase]]:
    rules = grammar(setting.lexicon.code)
    lattice = words(tokens, setting, rules)
    return lattice, parses(lattice, rules, goal)[:_MOST_PARSES]


def _meaning(tokens: Sequence[Token], setting: Setting, last: Said | None) -> Meaning:
    lattice, found = _parsed(tokens, setting, "Claim")
    best: Meaning | None = None
    failures = []
    for parse in found:
        if best and best.parse and parse.cost > best.parse.cost:
            break
        scene = Scene(tokens, setting, last)
        try:
            claim = _worked_out(parse.meaning, scene)
            logic = simplified(all_of([*scene.given, claim]))
            is_telling = _is_possible(logic, setting) and resolved(logic, {}) != ALWAYS
            named = [token.text for token in tokens if token.role == W.ITEM]
            require(is_telling, "one-category" if len(named) > 1 else "too-few", ", ".join(named))
        except NotUnderstood as failure:
            failures.append(failure)
            continue
        if best and _gist(logic) not in map(_gist, (best.logic, *best.rivals)):
            best = replace(best, rivals=(*best.rivals, logic), misgivings=(*best.misgivings, Misgiving("two-ways", "")))
        elif not best:
            _note_passed(parse, lattice, scene)
            lost = set() if parse is found[0] else _used(found[0]) - _used(parse)
            dropped = [tokens[at] for at in sorted(lost) if lattice[at].passing]
            if cues := [token for token in dropped if token.role in _TELLING]:
                scene.doubt("word", cues, is_grave=True)  # To ignore the word that spoilt a parse is no remedy.
            elif parse.cost > found[0].cost + _UNSURE:
                scene.doubt("two-ways", [])
            best = Meaning(logic, scene.last, tuple(dict.fromkeys(scene.misgivings)), (), parse, scene.speaker)
    if not best:
        raise next(iter(failures), _obstacle(tokens))
    return best


def _worked_out(tree: Tree, scene: Scene) -> Any:
    if isinstance(tree, tuple):
        return BUILDERS[tree[0]](scene, *(_worked_out(part, scene) for part in tree[1:]))
    return scene.tokens[tree] if isinstance(tree, int) else tree


def _used(parse: Phrase) -> set[int]:
    return {part.end - 1 for part in parse.within() if not part.rule}


def _note_passed(parse: Phrase, lattice: Sequence[WordOptions], scene: Scene) -> None:
    tokens, setting, used = scene.tokens, scene.setting, _used(parse)
    named = [at for at, token in enumerate(tokens) if at in used and token.is_a(W.ITEM, W.AMOUNT, W.EXTREME)]
    passed = (token for at, token in enumerate(tokens) if at not in used and token.role in (W.UNKNOWN, W.NOUN, W.VERB))
    rare = [x for x in passed if setting.uses[x.key] < 2 and not (setting.is_theme(x) or x.is_a(*_AT_HOME, W.SORT))]
    if len(rare) > 1 or any(word.role != W.VERB and not word.text[0].isupper() for word in rare):
        before = [word for word in rare if named and word.start < tokens[named[0]].start]
        scene.doubt("chatter" if len(before) > 1 and has(before, W.VERB, W.UNKNOWN) else "idle", rare[:3])
    is_loose = has(tokens, W.COMPARISON) and not has(tokens, W.NEXT, W.AMOUNT)
    for at, (token, word) in enumerate(zip(tokens, lattice, strict=True)):
        is_amid = named and named[0] < at and (at < named[-1] or token.role == W.EXTREME)
        if token.is_a(W.NOT_BOTH) and at not in used and not scene.heeds_both:
            scene.doubt("word", [token], is_grave=True)
        elif token.is_a(W.MISSPELT):
            scene.doubt("misspelt", [token])
        elif at in used or not word.passing:
            continue
        elif word.passing >= _GRAVE:
            scene.doubt("word" if token.is_a(W.DOUBT, W.ATTITUDE) else "strange", [token], is_grave=True)
        elif (word.passing >= _UNSURE and is_amid) or (token.role == W.DIRECTLY and is_loose):
            scene.doubt("strange", [token])
        elif token.role in (W.PRONOUN, W.HIS) and token.is_a(W.GENDER) and has(tokens[:at][-1:], *JOINTS):
            scene.misgivings += [Misgiving("pronoun", token.text)] * (setting.people.count(tokens[:at]) > 1)
        elif token.is_a(W.ONLY) and has(tokens, *RELATIONS) and has(tokens[at + 1 : at + 2], *_LIMITED):
            scene.doubt("word", [token], is_grave=True)


def _obstacle(tokens: Sequence[Token]) -> NotUnderstood:
    if hedges := [token for token in tokens if token.is_a(W.DOUBT, W.ATTITUDE)]:
        return NotUnderstood("word", hedges[0].text)
    is_short = sum(token.is_a(W.ITEM, W.AMOUNT, W.EXTREME, W.MIDDLE, W.END) for token in tokens) < 2
    return NotUnderstood("too-few" if is_short else "shape")


def _rows(logic: Expression, shared: Collection[Item] = ()) -> tuple[list[set[Expression]], list[Expression]]:
    """The groups of items that its plain ticks put in one row, and the rest of what it says."""
    groups: list[set[Expression]] = []
    rest = []
    for part in conjuncts(resolved(logic, {})):
        sides = part.operands if isinstance(part, Operation) and part.operator == "==" else ()
        if sides and all(
            isinstance(x, Number) or (isinstance(x, Term) and not x.scale and x.item not in shared) for x in sides
        ):
            joined = {*sides}.union(*(group for group in groups if not group.isdisjoint(sides)))
            groups = [joined, *(group for group in groups if not group <= joined)]
        else:
            rest.append(part)
    return groups, rest


def _is_possible(logic: Expression, setting: Setting) -> bool:
    """Ann and Bob cannot both have the one cat, so a parse that says so has gone wrong."""
    groups, rest = _rows(logic, setting.shared)
    roomy = {name for name, topic in setting.topics.items() if topic.category.each.most > 1}
    sorts = [[x.item.category if isinstance(x, Term) else "" for x in group] for group in groups]
    sorts = [[sort for sort in row if sort not in roomy] for row in sorts]
    crosses = [{*part.operands} for part in rest if isinstance(part, Operation) and part.operator == "!="]
    is_clash = any(cross <= group for cross in crosses for group in groups)
    return NEVER not in rest and not is_clash and all(len(set(row)) == len(row) for row in sorts)


def _gist(logic: Expression) -> object:
    """The same for two ways to write one meaning, as far as order and the names of a row go."""
    groups, rest = _rows(logic)
    names = {member: frozenset(group) for group in groups for member in group}

    def gist(part: Expression, is_distance: bool = False) -> object:
        if not isinstance(part, Operation):
            return names.get(part, part) if isinstance(part, Term) else part
        is_symmetric = part.operator in ("==", "!=", "and", "or", "distinct") or is_distance
        parts = (gist(operand, part.operator == "abs") for operand in part.operands)
        return part.operator, frozenset(parts) if is_symmetric else tuple(parts)

    return frozenset(names.values()), frozenset(map(gist, rest))
