"""The doubts that hold a verdict back: about words that no rule used, and about what the reader only guessed."""

from collections.abc import Iterator
from dataclasses import replace

from zebra_reason.constraints.search import solutions
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.forms import any_of, counts_rows, negation, paired
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.puzzle.tables import names_in
from zebra_reason.reading.categories.counts import several_each
from zebra_reason.reading.categories.guesses import Cast
from zebra_reason.reading.categories.scales import POINTS
from zebra_reason.reading.categories.topics import LIST_THEM, Listing, Topic
from zebra_reason.reading.choosing.attempts import Attempt
from zebra_reason.reading.choosing.reach import has_unknown_numbers
from zebra_reason.reading.choosing.showing import against, wraps
from zebra_reason.reading.grammar.sharing import sets_the_scene
from zebra_reason.reading.meanings.spots import valued
from zebra_reason.reading.model import Purpose, Reading, Sentence, doubted
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import DENIALS, RELATIONS, W, has, items_in, scan

_MOST_QUOTED = 3
_GENERAL = (W.SCENE, W.DIFFERENT, W.ANY_ORDER)


def solution_count(puzzle: Puzzle, deadline: Deadline) -> int:
    """Two stands for any more than one."""
    return len(list(solutions(puzzle, 2, deadline)))


def _answer_count(puzzle: Puzzle, deadline: Deadline) -> int:
    """The same, but solutions that answer every question alike are one."""
    tables = list(solutions(puzzle, 2, deadline))
    if len(tables) < 2 or not puzzle.questions or puzzle.choices:
        return len(tables)
    rows = [
        {Item(c.name, x) for c, entry in zip(puzzle.categories, row, strict=True) for x in names_in(entry)}
        for row in tables[0]
    ]
    asked = ((q.item, other) for q in puzzle.questions for other in puzzle.category(q.category).members)
    otherwise = Clue("", "", any_of(paired(a, b, not any({a, b} <= row for row in rows)) for a, b in asked))
    return 1 + any(solutions(replace(puzzle, clues=(*puzzle.clues, otherwise)), 1, deadline))


def with_misgivings(reading: Reading, attempt: Attempt, remarks: Remarks, deadline: Deadline) -> Reading:
    """One solution bears out a customary reading if every sentence was used. It never bears out the frame."""
    found, setting, _, sorted_out = attempt
    puzzle, say = reading.puzzle, remarks.say
    has_places = puzzle.rows.name == setting.places.category.name
    doubts = _about_the_frame(reading, attempt, remarks, has_places)
    doubts += [say("doubt.question", question=text) for text in sorted_out.unanswered]
    told = [x for x in sorted_out.worded(Purpose.STORY, Purpose.LIST, Purpose.QUESTION) if x in setting.scanned]
    asked = {question.text for question in puzzle.questions} | {*sorted_out.options, *sorted_out.rules}
    unread = [text for text in told if text not in asked and _may_hide_a_clue(text, setting)]
    hindrance = not (found.is_declared or setting.listed_scales) and has_unknown_numbers([*setting.scanned.values()])
    counts = {category.each.most for category in puzzle.categories}
    several = [text for text in told if (each := several_each(setting.scanned[text])) and each[0] not in counts]
    is_guessed = has_places and not (setting.is_arranged or setting.speaks_of(W.CONTEST)) and bool(setting.things)
    if has_places and not setting.places_are_listed:
        is_guessed |= any(_may_be_places(topic, setting) for topic in setting.topics.values())
    open_points = (
        unread,
        hindrance,
        several,
        is_guessed,
        sorted_out.unsure,
        sorted_out.options,
        found.guessed,
        puzzle.set_aside,
    )
    count = _answer_count(puzzle, deadline) if any(open_points) else 1
    doubts += (
        [say("reach.unknown-numbers")] if hindrance and count != 1 else _about_lists(reading, found, count, remarks)
    )
    if count != 1:
        doubts += [say("doubt.story", sentence=excerpt(text)) for text in unread[:_MOST_QUOTED]]
        doubts += [say("doubt.several", sentence=excerpt(text)) for text in several[:1]]
        doubts += [say("reach.options")] * bool(sorted_out.options)
        doubts += [say("doubt.order", category=puzzle.rows.name)] * is_guessed
    if (count == 0 and puzzle.set_aside) or (count == 1 and any(_weighty(reading, setting))):
        doubts += [say("doubt.shaky", count=len(puzzle.set_aside))] * (not doubts)
    unsure, sentences = sorted_out.unsure, list(reading.sentences)
    if count == 1 and not any(_weighty(reading, setting)):
        bold = (x for x in reading.sentences if x.wording in sorted_out.bold and x.chosen == 0)
        unsure = {x.wording: unsure[x.wording] for x in bold if _opposite_fits(x, reading, deadline)}
    sentences = [doubted(x, unsure[x.wording]) if x.wording in unsure and x.chosen == 0 else x for x in sentences]
    return replace(reading, sentences=tuple(sentences), doubts=tuple(dict.fromkeys([*reading.doubts, *doubts])))


def _about_the_frame(reading: Reading, attempt: Attempt, remarks: Remarks, has_places: bool) -> list[str]:
    (found, setting, _, sorted_out), puzzle, say = attempt, reading.puzzle, remarks.say
    unused = sorted_out.worded(Purpose.STORY, Purpose.LIST, Purpose.SET_ASIDE)
    unused += sorted({*setting.frame.told} - {*sorted_out.worded(*Purpose)})
    cycles = [scale for scale in setting.scales if scale.one.measure in POINTS and not found.is_declared]
    framing = [text for scale in cycles for text in unused if wraps(scan(text, setting.lexicon), scale)]
    framing += against(reading.frame, unused, setting, has_places)
    doubts = [say("doubt.frame", sentence=excerpt(text, 90)) for text in dict.fromkeys(framing)][:_MOST_QUOTED]
    rows, listed = puzzle.rows.items, [topic.category.items for topic in found.topics]
    if has_places and rows not in listed and (rows[::-1] in listed or rows[-1] == "1"):  # The frame has turned them.
        written = (clue for clue in puzzle.clues if clue.id in sorted_out.written and counts_rows(clue.logic))
        doubts += [say("doubt.rows", clue=clue.id) for clue in written][:1]
    return doubts


def _opposite_fits(sentence: Sentence, reading: Reading, deadline: Deadline) -> bool:
    """Whether its denial would leave one solution just as well, so that one solution bears nothing out."""
    denied = replace(sentence, candidates=(negation(sentence.candidates[0]),))
    others = tuple(denied if other is sentence else other for other in reading.sentences)
    return solution_count(replace(reading, sentences=others).puzzle, deadline) == 1


def _may_be_places(topic: Topic, setting: Setting) -> bool:
    """A list such as "1, 2, 3" or "left, middle, right", beside places that no list gives."""
    words = [scan(item, setting.lexicon) for item in topic.category.items[:3]]
    are_spots = all(has(tokens, W.COMPARISON, W.EXTREME, W.MIDDLE) for tokens in words)
    is_order = topic.scale.is_numbering if topic.scale else are_spots
    is_headed = any(setting.lexicon.tagged(stem, W.PLACE) for stem in topic.stems)
    are_labels = any(len(item) < 3 or not item.isalpha() for item in topic.category.items)
    return (is_order or (is_headed and are_labels)) and topic is not setting.places


def _may_hide_a_clue(text: str, setting: Setting) -> bool:
    """It relates or denies, or names some items of a list and not all. What goes for "each" is only the setting."""
    tokens, told = setting.scanned[text], setting.frame.told.get(text)
    if text.endswith(("?", "？")):
        return len({item.category for item in items_in(tokens)}) > 1 or (
            len(items_in(tokens)) > 1 and not setting.shared
        )
    if sets_the_scene(tokens, setting):
        return False
    relations = [x for x in (told.unused if told else tokens) if x.role in RELATIONS and not x.is_a(W.WEAK)]
    sizes = [len(setting.topics[item.category].category.items) for item in items_in(tokens)]
    names_some = 0 < len(sizes) < min([setting.size, *sizes]) + has(tokens, W.COUNTED, W.IN_ORDER)
    is_telling = names_some or has(tokens, W.OPPOSITE, W.BETWEEN) or bool(relations and text[-1] not in ":：")
    is_denial = has(tokens, *DENIALS, W.WITHOUT) and has(tokens, W.ITEM, W.NEXT, W.PLACE, W.KIN, W.PLURAL)
    is_denial |= has(tokens, W.NAMESAKE) and has(tokens, *DENIALS, W.DIFFERENT) and has(tokens, W.OWN)
    is_denial |= has(told.unused if told and told.firsts else tokens, W.DOUBT, W.ATTITUDE, W.NOBODY)
    return is_denial or (is_telling and not has((x for x in tokens if not x.is_a(W.COUNTED)), *_GENERAL))


def _weighty(reading: Reading, setting: Setting) -> Iterator[bool]:
    """For each sentence that is set aside, whether it is more than a red herring: it joins items, or glosses a clue."""
    used = {sentence.id for sentence in reading.sentences if sentence.role is Purpose.CLUE}
    for sentence in (s for s in reading.sentences if s.role is Purpose.SET_ASIDE and s.wording in setting.scanned):
        tokens = setting.scanned[sentence.wording]
        values = sum(bool(valued(token, setting)) for token in tokens if token.role == W.AMOUNT)
        has_spot = has(tokens, W.MIDDLE, W.END) or (has(tokens, W.PLACE) and has(tokens, W.AMOUNT, W.EXTREME))
        named = len(items_in(tokens)) + max(values, has_spot) + has(tokens, W.DITTO)
        yield sentence.id in used or has(tokens[:1], W.OPEN) or named > 1


def _about_lists(reading: Reading, found: Cast, count: int, remarks: Remarks) -> list[str]:
    """One solution bears a guessed list out. With none or several, the guess is likelier at fault than the puzzle."""
    puzzle = reading.puzzle
    for listing in found.guessed:
        lists = (s for s in found.sentences if not s.label and all(item in s.text for item in listing.items))
        if listing.unnamed and len(listing.items) > 2 and (sentence := next(lists, None)):
            cause = f"Only a part of this list was made out: {excerpt(_line(listing))}."
            raise PuzzleError(cause, LIST_THEM, sentence.line)  # An item that has a name would be lost.
    doubtful = [listing for listing in found.guessed if listing.is_doubtful]
    strays = [x.wording for x in reading.sentences if x.obstacle and x.obstacle.reason == "too-few"]
    if not found.has_lists and len(strays) > max(1, puzzle.size // 2) and count < 2:
        raise PuzzleError(f"A category seems to be missing: {excerpt(strays[0])} speaks of it.", LIST_THEM)
    if count == 0 and doubtful:
        raise PuzzleError(f"The clues clash with the guessed category {excerpt(_line(doubtful[0]))}.", LIST_THEM)
    halves = sorted(doubtful, key=lambda listing: -listing.unnamed)[:2]
    if count == 1 and len(halves) == 2 and sum(listing.unnamed for listing in halves) >= puzzle.size:
        first, second = (excerpt(_line(listing)) for listing in halves)
        raise PuzzleError(f"It is not clear whether {first} and {second} are one category or two.", LIST_THEM)
    guessed = (doubtful or found.guessed) if puzzle.set_aside else doubtful * (count != 1)
    return [remarks.say("doubt.guessed", category=_line(listing)) for listing in guessed]


def _line(listing: Listing) -> str:
    return f"{listing.name}: {', '.join([*listing.items, *'…' * bool(listing.unnamed)])}"
