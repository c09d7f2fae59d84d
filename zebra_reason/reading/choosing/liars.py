"""Statements that may be lies: "only one of these is true"; "each made one right guess and one wrong"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby
from string import ascii_lowercase

from zebra_reason.notation.shorthands import only_said
from zebra_reason.puzzle.errors import excerpt
from zebra_reason.puzzle.forms import all_of, any_of, compare, conjuncts
from zebra_reason.puzzle.logic import Expression, Holds, holds
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.speakers import statement_id
from zebra_reason.reading.categories.speakers import honesty
from zebra_reason.reading.choosing.sorting import Sorted
from zebra_reason.reading.grammar.tallies import is_a_tally, truth_count, truths_in
from zebra_reason.reading.meanings.choices import ALWAYS, simplified
from zebra_reason.reading.meanings.claims import Truths
from zebra_reason.reading.meanings.scene import require
from zebra_reason.reading.model import Purpose, Sentence
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import Token, W, has, scan

_Made = list[tuple[int, Item | None, list[Holds]]]
"""For each sentence that is a statement or several: its place among the sentences, its speaker, and those."""


def with_lies(found: Sorted, setting: Setting, remarks: Remarks) -> list[str]:
    """Makes statements of the clues, by what the story says of lies.

    Where that is unclear, they are set aside, with a doubt.
    """
    if all(sentence.id in found.written for _, sentence in found.sentences if sentence.id):
        return []  # Whoever writes the notation has allowed for the lies.
    told = found.worded(Purpose.STORY, Purpose.LIST, Purpose.SET_ASIDE)
    rules = [text for text in told if _speaks_of_lies(setting.scanned.get(text, []), bool(found.speakers))]
    rules = [text for text in rules if not is_a_tally(text, setting) and not _only_names_sorts(text, setting)]
    items = (item.name for topic in setting.topics.values() for item in topic.category.members if found.speakers)
    if not (rules := rules or [name for name in items if has(scan(name, setting.lexicon), W.LIAR, W.LIE)]):
        return []
    others = [other for _, other in found.sentences if other.wording not in rules]
    tokens = setting.scanned.get(rules[0], [])
    spoken = {line for line, sentence in found.sentences if sentence.wording in found.speakers}
    lines = spoken or {line for line, _ in found.sentences}  # What the narrator says between speeches is true.
    try:
        # A statement that is misread or missing would still leave one solution, so all must be plain.
        require(not (found.bold or any(s.doubt for s in others)))
        if has(tokens, W.ITEM):
            _by_who_speaks(found, rules, spoken, setting)
        else:
            require(
                has(tokens, W.VERB, W.ATTITUDE, W.DIRECTLY)
                and not has(tokens, W.NOT)
                and not (found.written or rules[1:])
            )
            _by_the_rule(found, rules[0], truths_in(tokens, setting), lines)
    except NotUnderstood:
        found.set_aside(lambda line, _: line in lines, NotUnderstood("lies"), remarks)
        return [remarks.say("doubt.lies", sentence=excerpt(rules[0]))]
    found.rules = rules
    return []


def _only_names_sorts(text: str, setting: Setting) -> bool:
    """As "An island has only knights and knaves" does."""
    tokens = setting.scanned.get(text, [])
    named = {x.items[0] for x in tokens if x.role == W.ITEM}
    others = [x for x in tokens if x.role != W.ITEM]
    return len(named & setting.shared) > 1 and not has(others, W.TRUTH, W.LIE, W.LIAR, W.NOT, W.DOUBT)


def _speaks_of_lies(tokens: Sequence[Token], has_speakers: bool) -> bool:
    roles = {token.role for token in tokens}
    is_counted = W.TRUTH in roles and has(tokens, W.AMOUNT, W.NEITHER, W.EITHER, W.NOBODY, W.NOT, W.DOUBT)
    is_denied = has(tokens, W.TRUTH) and has(tokens, W.NOT, W.NOBODY, W.NEITHER)
    is_hinted = has_speakers and (W.TRUTH in roles or has(tokens, W.LIAR, W.LIE) or is_denied)
    is_hinted |= W.NOT in roles and tokens[-1].text in ":：" and not has(tokens[:-1], W.ITEM, W.SAME, W.AMOUNT, W.COMMA)
    return is_counted or is_hinted or W.LIE in roles or (has(tokens, W.TRUTH) and has(tokens, W.LIE))


def _by_who_speaks(found: Sorted, rules: Sequence[str], lines: set[int], setting: Setting) -> None:
    """Knights tell the truth and knaves lie. Each item of that list must be known to do the one or the other."""
    told = (require(honesty(setting.scanned[text], lambda word: word.role == W.ITEM)) for text in rules)
    honest = {word.items[0]: is_honest for sorts in told for word, is_honest in sorts}
    topic, made = setting.topics[next(iter(honest)).category], _statements(found, lines, 0)
    are_known = all(speaker in honest for _, speaker, _ in made)
    require(made and (are_known or set(honest) == set(topic.category.members)))
    changed = {}
    for at, speaker, (statement,) in made:
        is_honest = simplified(any_of(setting.together(require(speaker), item) for item in honest if honest[item]))
        is_true = all_of([only_said(statement), holds(statement.id)])
        changed[at] = is_true if is_honest == ALWAYS else simplified(compare(statement, "==", is_honest))
    _rewrite(found, changed)
    found.sentences = [(n, Sentence(s.wording, Purpose.STORY) if s.wording in rules else s) for n, s in found.sentences]


def _by_the_rule(found: Sorted, rule: str, truths: Truths, lines: set[int]) -> None:
    """The rule becomes the clue that counts the statements: those of each line, or else all."""
    made = _statements(found, lines, truths.out_of)
    require(len(made) > 1 and (truths.out_of or len({found.sentences[at][1].id for at, _, _ in made}) == len(made)))
    groups = groupby(made, lambda each: found.sentences[each[0]][0] if truths.out_of else 0)
    counted = [[holds(statement.id) for _, _, said in group for statement in said] for _, group in groups]
    require(all(truths.out_of in (0, len(group)) for group in counted))
    _rewrite(found, {at: all_of(map(only_said, said)) for at, _, said in made})
    taken = {sentence.id for _, sentence in found.sentences}
    id = next(str(number) for number in count(len(taken - {None}) + 1) if str(number) not in taken)
    logic = all_of(truth_count(group, truths) for group in counted)
    found.sentences = [
        (n, Sentence(rule, Purpose.CLUE, s.id or id, (logic,), 0) if s.wording == rule else s)
        for n, s in found.sentences
    ]


def _statements(found: Sorted, lines: set[int], out_of: int) -> _Made:
    """Whoever begins a line says all of it. A sentence that stands for `out_of` statements joins them with "and"."""
    clues = [(at, line, s) for at, (line, s) in enumerate(found.sentences) if s.role is Purpose.CLUE and line in lines]
    lengths, said, speaker = Counter(line for _, line, _ in clues), [], None
    for (at, line, sentence), before in zip(clues, [None, *clues], strict=False):
        if sentence.wording in found.speakers or not before or before[1] != line:
            row = found.speakers.get(sentence.wording)
            speaker = row.items[0] if row and row.is_plain else None
        logic = sentence.candidates[0]
        said.append((at, speaker, sentence.id, conjuncts(logic) if out_of and lengths[line] == 1 else [logic]))
    totals, numbers = Counter(who or id for _, who, id, parts in said for _ in parts), Counter[object]()

    def named(who: Item | None, id: str | None, parts: Sequence[Expression]) -> Iterator[Holds]:
        for part in parts:
            numbers[who or id] += 1
            number = numbers[who or id]
            require(number <= len(ascii_lowercase))
            own = (
                statement_id(who, number if totals[who] > 1 else None) if who else f"{id}{ascii_lowercase[number - 1]}"
            )
            yield holds(own, part)

    return [(at, who, [*named(who, id, parts)]) for at, who, id, parts in said]


def _rewrite(found: Sorted, meanings: dict[int, Expression]) -> None:
    for at, logic in meanings.items():
        line, sentence = found.sentences[at]
        found.sentences[at] = line, replace(sentence, candidates=(logic,))
