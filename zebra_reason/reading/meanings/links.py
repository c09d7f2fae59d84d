"""Whether the words between two mentions put them in one row. "Ann sneezes around cats" and "Ann hired Bob" do not."""

from collections.abc import Sequence
from itertools import pairwise

from zebra_reason.notation.shorthands import same
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.forms import negation
from zebra_reason.puzzle.logic import Expression, Term
from zebra_reason.reading.categories.topics import Topic
from zebra_reason.reading.meanings.choices import NEVER
from zebra_reason.reading.meanings.scene import Row, Scene, require
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import CONTENT, NOUNS, Token, W, has, is_syllabic, items_in, without

_TASTES = {Kind.PET, Kind.DRINK, Kind.FOOD, Kind.SMOKE, Kind.SPORT, Kind.INSTRUMENT, Kind.VEHICLE, Kind.HOUSE_COLOR}
_TELLING_VERBS = {"drink", "food", "smoke"}


def same_row(scene: Scene, a: Row, b: Row) -> Expression:
    if (shared := shared_list(scene)) and {a.items[0], b.items[0]}.isdisjoint(shared.members):
        return a.about(lambda x: b.about(lambda y: same(shared, [Term(x), Term(y)])))
    if a.fits and not b.fits:
        a, b = b, a
    return a.about(b.fits or (lambda x: b.about(lambda y: scene.setting.together(x, y))))


def shared_list(scene: Scene) -> Category | None:
    """Where several rows have one item of a list, to be in the same team is not to be in the same row."""
    setting, tokens = scene.setting, scene.tokens
    nouns = [noun for word, noun in pairwise(without(tokens, W.POSSESSIVE)) if word.role in (W.SAME, W.DIFFERENT)]
    is_bare = has(tokens[-1:], W.SAME, W.DIFFERENT)  # Ann and I are the same.
    topics = (x for x in setting.topics.values() if x.category.used)
    fitting = (x for x in topics if any(points_to(noun, x, setting) for noun in nouns) or (is_bare and _are_sorts(x)))
    return next((topic.category for topic in fitting), None)


def points_to(word: Token, topic: Topic, setting: Setting) -> bool:
    """Whether it is a word for one of a list's shared items, as "side" and "kind" are."""
    is_usual = word.is_a(W.TEAM) if topic.category.kind is Kind.TEAM else word.is_a(W.SORT) and _are_sorts(topic)
    return word.role != W.ITEM and (is_usual or setting.points_to(word, topic))


def _are_sorts(topic: Topic) -> bool:
    return topic.category.kind is Kind.ROLE or all(least < most for least, most in topic.category.used)


def link(scene: Scene, subject: Row, other: Row, first: Row) -> Expression:
    """`first` is the head of the list that `other` is in. Its verb is that of the whole list."""
    logic, words = same_row(scene, subject, other), gap(scene, subject, first)
    are_named = all(x.is_plain and x.items[0] in items_in(scene.between(x.start, x.end)) for x in (subject, other))
    require(logic != NEVER or not are_named, "one-category", f"{subject.items[0].name}, {other.items[0].name}")
    is_joined = has([word for word in words if word.role != W.ARTICLE][-1:], W.AND) and subject.start < first.start
    has_verb = is_joined and has(scene.between(subject.end, first.start), W.VERB, W.UNKNOWN)
    require(not is_joined or (has_verb and not first.is_person))  # Ann fell, and Bob …
    require(first is other or not words or any(w.role not in (W.COMMA, W.ARTICLE) for w in words))  # Ann, Bob and Cy
    if (first.is_person and meet(scene, subject, other, words)) or _is_sent_to(scene, subject, other, first):
        return two_people(scene, logic, scene.between(subject.end, first.start) or words)
    hedges = [word for word in scene.between(subject.end, first.start) if word.role == W.ATTITUDE]
    hedges += [word for word in words if word.role == W.SAME and _shares_something(scene, words)]
    is_amount = has(scene.between(other.start, other.end)[:1], W.AMOUNT) and other.start > subject.start
    hedges += [word for word in words[-1:] if word.is_a(W.BOUNDING) and is_amount and not other.is_person]  # by $30
    doers = (b for a, b in pairwise(words) if a.is_a(W.DEFINITE) and b.role == W.UNKNOWN and b.key.endswith("er"))
    hedges += doers if has(words[-3:], W.OF) and not has(words, W.BEING) else []  # She met the borrower of the book.
    require(not hedges, "word", " ".join(word.text for word in hedges))
    require(not (subject.fits and has(words, W.PRONOUN)))  # Toby's mother was cross that he wore the hat.
    is_a_house = scene.setting.topics[other.items[0].category].category.kind in (Kind.HOUSE, Kind.HOUSE_COLOR)
    ways = [word for word in words[-2:] if word.is_a(W.TO_OR_FROM) and is_a_house and other.start > subject.start]
    require(not ways or has(scene.tokens, W.SETTLING), "word", " ".join(word.text for word in ways))  # Ann walks there.
    owned = scene.after(other.end)[:2]
    if subject.is_person and has(words[-3:], W.BEING) and has(owned[:1], W.POSSESSIVE) and has(owned[1:], *NOUNS):
        is_owner = owned[1].is_a(W.PERSON) and scene.setting.theme(other.items[0]) != "job"
        is_usual = scene.setting.is_theme(owned[1]) or scene.setting.uses[owned[1].key] > 1 or is_owner
        require(is_usual or scene.setting.people.are_couples, "word", owned[1].text)  # Ann is the doctor's patient.
    if has(words, W.REPORTS) and not has(words, W.PRONOUN):
        scene.doubt("strange", [word for word in words if word.role == W.REPORTS], is_grave=True)
    _check_words(scene, subject, other, words)
    return logic


def two_people(scene: Scene, tick: Expression, words: Sequence[Token]) -> Expression:
    """By the custom of puzzles, whoever does something to another is not that other."""
    scene.doubt("two-people", [word for word in words if word.role in CONTENT][:4])
    return negation(tick)


def gap(scene: Scene, a: Row, b: Row) -> list[Token]:
    """The words of the verb between two rows. What comes before a joint belongs to an earlier verb."""
    words = scene.between(min(a.end, b.end), max(a.start, b.start))
    cuts = [at + 1 for at, word in enumerate(words) if word.is_a(W.ITEM, W.BREAK)]
    return words[max(cuts, default=0) :]


def meet(scene: Scene, a: Row, b: Row, words: Sequence[Token]) -> bool:
    """Two people are the same across "is". With any other verb they are two, unless the rows are couples."""
    if not (a.is_person and b.is_person) or scene.setting.people.are_couples:
        return False
    copula = max((at for at, word in enumerate(words) if word.is_a(W.BEING)), default=None)
    if has(words, W.SAME):
        return _shares_something(scene, words)
    if copula is None:
        has_object = any(word.role == W.NOUN and then.role == W.ARTICLE for word, then in pairwise(words))  # phones the
        return has_object or has(words, W.VERB, W.UNKNOWN, W.ATTITUDE, W.REPORTS) or has(words[:1], W.TO_OR_FROM)
    rest = without(words[copula + 1 :], W.ARTICLE, W.FILLER, W.TITLE)
    return has(rest, W.VERB, W.ATTITUDE, W.KIN) or (has(rest, *NOUNS) and has(rest[-1:], W.PREPOSITION))


def _is_sent_to(scene: Scene, subject: Row, other: Row, first: Row) -> bool:
    """Even where the rows are couples, whoever gets a postcard is not in the row that sent it."""
    words = scene.between(subject.end, first.start)
    is_anybody = other.is_plain and scene.setting.people.names_anybody(other.items[0])
    return subject.is_person and is_anybody and has(words, W.TRANSFER) and has(words[-1:], W.TO_OR_FROM)


def _shares_something(scene: Scene, words: Sequence[Token]) -> bool:
    """To be in the same class as Ann is not to be in her row, where to be in the same house is."""
    nouns = [noun for word, noun in pairwise(words) if word.role == W.SAME and noun.role in NOUNS]
    return any(not noun.is_a(W.PLACE, W.PERSON) and not scene.setting.is_heading(noun) for noun in nouns)


def _check_words(scene: Scene, subject: Row, other: Row, words: Sequence[Token]) -> None:
    """A theme has verbs of its own, so one strange word may pass there. Pets and drinks have only the usual ones."""
    setting = scene.setting
    topics = [setting.topics[row.items[0].category] for row in (subject, other) if not row.fits]
    is_taste = any(topic.category.kind in _TASTES for topic in topics) and not any(topic.scale for topic in topics[1:])
    odd = [*_unknown_verbs(words), *(word for word in words if is_taste and word.is_a(W.PASSING))]
    strange = [word for word in odd if setting.uses[word.key] < 3 and not setting.is_theme(word)]
    outdoing = tuple(setting.lexicon.tagged_with(W.OUTDOING))  # "Outflew" compares, whatever the theme.
    require(not any(word.key.startswith(outdoing) for word in strange), "word", " ".join(w.text for w in strange))
    is_a_parent = has(scene.between(0, subject.start)[-1:], W.TITLE)
    kin = [word for word in words if word.role == W.KIN and not (is_a_parent and word.is_a(W.OFFSPRING))]
    kin = [word for word in kin if not setting.is_theme(word) and setting.uses[word.key] < 3]
    if len(strange) > (0 if is_taste else 1) or kin:
        scene.doubt("strange", strange or kin, is_grave=bool(strange))
    elif strange and not has(words, W.VERB) and setting.uses[strange[0].key] == 1:
        scene.doubt("chatter", strange)  # Nothing shows that "ducked the waltz" is a tick.
    for verb in words[-2:] if other.start > subject.start and setting.theme(other.items[0]) == "pet" else ():
        require(_TELLING_VERBS.isdisjoint(verb.tagged(W.VERB)) or setting.is_theme(verb), "word", verb.text)


def _unknown_verbs(words: Sequence[Token]) -> list[Token]:
    """The unknown words that are not plainly nouns or names: those of the subject, and those after an article."""
    verb = next((at for at, word in enumerate(words) if word.is_a(W.VERB, W.WHO)), 0)
    found, in_noun = [], False
    for word, following in pairwise([*words[verb:], None]):
        assert word
        in_noun = word.is_a(W.ARTICLE, W.POSSESSIVE, W.HIS, W.AMOUNT) or (in_noun and word.is_a(*NOUNS))
        first = word.text[:1]
        is_word = first.isalpha() and not first.isupper() and (len(word.text) > 1 or not is_syllabic(first))
        if word.role == W.UNKNOWN and is_word and not in_noun and not (following and following.role == W.POSSESSIVE):
            found.append(word)
    return found
