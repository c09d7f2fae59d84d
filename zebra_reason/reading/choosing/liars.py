"""Statements that may be lies: "only one of these is true"; "each made one right guess and one wrong"."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from zebra_reason.puzzle.copies import Copies
from zebra_reason.puzzle.errors import excerpt
from zebra_reason.puzzle.forms import any_of, compare, conjuncts
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.choosing.sorting import Sorted
from zebra_reason.reading.grammar.tallies import is_a_tally, truth_count, truths_in
from zebra_reason.reading.meanings.choices import simplified
from zebra_reason.reading.meanings.claims import Truths
from zebra_reason.reading.meanings.scene import NotUnderstood, require
from zebra_reason.reading.model import SAYS_NOTHING, Purpose, Sentence
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import JOINTS, Token, W, has, items_in, scan


def with_lies(found: Sorted, setting: Setting, remarks: Remarks) -> list[str]:
    """Rewrites the clues by what the story says of lies. Where that is unclear, they are set aside, with a doubt."""
    if all(sentence.id in found.written for _, sentence in found.sentences if sentence.id):
        return []  # Whoever writes the notation has allowed for the lies.
    told = found.worded(Purpose.STORY, Purpose.LIST, Purpose.SET_ASIDE)
    rules = [text for text in told if _speaks_of_lies(setting.scanned.get(text, []), bool(found.speakers))]
    rules = [text for text in rules if not is_a_tally(text, setting)]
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
            found.sentences = _by_who_speaks(found, [setting.scanned[text] for text in rules], setting)
        else:
            require(has(tokens, W.VERB, W.ATTITUDE) and not has(tokens, W.NOT) and not (found.written or rules[1:]))
            found.sentences = _by_the_rule(found.sentences, truths_in(tokens, setting), lines)
    except NotUnderstood:
        found.set_aside(lambda line, _: line in lines, remarks.reason(NotUnderstood("lies")))
        return [remarks.say("doubt.lies", sentence=excerpt(rules[0]))]
    found.sentences = [(n, Sentence(s.wording, Purpose.STORY) if s.wording in rules else s) for n, s in found.sentences]
    found.notes.append(remarks.say("note.lies", sentence=excerpt(" ".join(rules), 90)))
    return []


def _speaks_of_lies(tokens: Sequence[Token], has_speakers: bool) -> bool:
    roles = {token.role for token in tokens}
    is_counted = W.TRUTH in roles and has(tokens, W.AMOUNT, W.NEITHER, W.EITHER, W.NOBODY, W.NOT, W.DOUBT)
    is_denied = has(tokens, W.TRUTH) and has(tokens, W.NOT, W.NOBODY, W.NEITHER)
    is_hinted = has_speakers and (W.TRUTH in roles or has(tokens, W.LIAR, W.LIE) or is_denied)
    is_hinted |= W.NOT in roles and tokens[-1].text in ":：" and not has(tokens[:-1], W.ITEM, W.SAME, W.AMOUNT, W.COMMA)
    return is_counted or is_hinted or W.LIE in roles or (has(tokens, W.TRUTH) and has(tokens, W.LIE))


def _by_who_speaks(found: Sorted, rules: list[list[Token]], setting: Setting) -> list[tuple[int, Sentence]]:
    """Knights tell the truth and knaves lie. Each item of that list must be known to do the one or the other."""
    honest: dict[Item, bool] = {}
    for clause in ([*words] for tokens in rules for _, words in groupby(tokens, lambda x: x.role in JOINTS)):
        if has(clause, W.TRUTH, W.LIE, W.LIAR):
            require(len(items_in(clause)) == 1 and not has(clause, W.DOUBT, W.AMOUNT, W.IF, W.EITHER))
            honest[items_in(clause)[0]] = has(clause, W.TRUTH) != has(clause, W.NOT)
    topic = setting.topics[next(iter(honest)).category] if honest else setting.places
    are_known = all(speaker and speaker.items[0] in honest for speaker in found.speakers.values())
    require(found.speakers and (are_known or set(honest) == set(topic.category.members)))
    copies, lines = Copies([x.with_copies for x in setting.topics.values()]), Counter(n for n, _ in found.sentences)

    def as_spoken(line: int, sentence: Sentence) -> Sentence:
        if sentence.wording not in found.speakers:
            return sentence
        require((speaker := require(found.speakers[sentence.wording])).is_plain and lines[line] == 1)
        is_honest = any_of(setting.together(speaker.items[0], item) for item in honest if honest[item])
        logic = simplified(compare(copies.spelled_out(simplified(is_honest)), "==", sentence.candidates[0]))
        return replace(sentence, candidates=(logic,))

    return [(line, as_spoken(line, sentence)) for line, sentence in found.sentences]


def _by_the_rule(sentences: list[tuple[int, Sentence]], truths: Truths, lines: set[int]) -> list[tuple[int, Sentence]]:
    """The statements that are counted together become one clue: those of one speaker's line, or else all."""
    clues = [(line, sentence) for line, sentence in sentences if sentence.role is Purpose.CLUE and line in lines]
    require(len(clues) > 1)
    if truths.out_of:
        groups = [[clue for _, clue in group] for _, group in groupby(clues, itemgetter(0))]
    else:
        require(len({clue.id for _, clue in clues}) == len(clues))
        is_none = truths.sign == "==" and not truths.number
        groups = [[clue] for _, clue in clues] if is_none else [[clue for _, clue in clues]]
    changed: dict[Sentence, Sentence] = {}
    for first, *rest in groups:
        parts = [clue.candidates[0] for clue in (first, *rest)]
        parts = conjuncts(parts[0]) if truths.out_of and not rest else parts
        require(truths.out_of in (0, len(parts)))
        changed |= {clue: replace(clue, id=first.id, candidates=(SAYS_NOTHING,)) for clue in rest}
        changed[first] = replace(first, candidates=(truth_count(parts, truths),))
    return [(line, changed.get(sentence, sentence)) for line, sentence in sentences]
