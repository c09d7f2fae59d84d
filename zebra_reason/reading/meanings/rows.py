"""Phrases that stand for a row: a name, a description, a pronoun; and lists of them."""

from collections.abc import Sequence
from itertools import takewhile

from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.forms import all_of, any_of, negation
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.meanings.choices import ALWAYS, OPEN, Choice, fork
from zebra_reason.reading.meanings.scene import Fact, Party, Row, Said, Scene, require
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import CUES, NOUNS, Token, W, has, until

_GENDER = Choice((("no-gender", ""), ("gender", "")), 0, is_quiet=True)


def named(scene: Scene, token: Token) -> Row:
    """Of two items with one name, the words around it may tell which is meant."""
    setting, items = scene.setting, token.items
    before, after = scene.around(token, 12, 4)
    choice = None
    if before and not has(before[-1:], W.COMMA, W.OPEN) and len({x.name for x in items}) > 1:
        items = tuple(x for x in items if x.name == token.text) or items  # Mr Baker is not the baker.
    if len(items) > 1:
        sequel = takewhile(lambda word: not word.is_a(W.AUXILIARY, W.BEING), until(after, *CUES))
        near = [*until(before[::-1], *CUES), *sequel]
        heads = [word for word in after[:1] if word.role in NOUNS]  # blue socks
        near = heads if any(setting.evidence(item, items, heads) for item in items) else near
        evidence = [setting.evidence(item, items, near) + _stands_as(item, before, setting) for item in items]
        items = tuple(item for item, weight in zip(items, evidence, strict=True) if weight == max(evidence))
        choice = OPEN if len(items) > 1 else None
        if choice:
            scene.doubt("two-lists", [token])
    is_noun = setting.topics[items[0].category].category.kind in (Kind.JOB, Kind.NATIONALITY, Kind.INSTRUMENT)
    is_noun |= bool(setting.lexicon.tagged(token.key, W.PERSON))
    is_noun = is_noun and has(before[-1:], W.DEFINITE) and not has(after[:1], *NOUNS)
    is_noun = is_noun and (token.key != items[0].name.casefold() or setting.theme(items[0]) != "instrument")
    is_person = (setting.people.has(items[0]) or is_noun) and not has(after[:1], W.POSSESSIVE)
    is_person = is_person and items[0] not in setting.shared
    row = Row(items, token.start, token.end, is_person, choice=choice)
    if before and before[-1].is_a(W.TITLE):
        children = [word for word in scene.after(token.end) if word.is_a(W.OFFSPRING)]
        _note_gender(scene, row, children[0] if children else before[-1])  # Mrs. Lee's son is the Lee of the puzzle.
    return row


def _stands_as(item: Item, before: Sequence[Token], setting: Setting) -> bool:
    """A person's name stands bare, and a date after a preposition: June was born in April."""
    kind = setting.topics[item.category].category.kind
    if has(before[-1:], W.PREPOSITION):
        return kind is Kind.TIME
    is_adjective = has(before[-1:], W.BEING) and kind is Kind.NATIONALITY
    return is_adjective or (setting.people.has(item) and not has(before[-1:], W.ARTICLE))


def someone(scene: Scene, head: Token, row: Row) -> Row:
    """The cat owner; the woman who keeps the cat; the house with the cat."""
    require(not (row.is_person and has(scene.between(head.end, row.start)[:1], W.OF)))  # a client of the lawyer
    _note_gender(scene, row, head)
    is_owner = has(scene.around(head, 0, 1)[1], W.POSSESSIVE) and head.start > row.start
    is_person = head.is_a(W.PERSON) and not is_owner and not head.is_a(W.A_ONE) and head.role != W.AMOUNT
    return row.spanning(head)._replace(is_person=is_person or (row.is_person and head.start > row.start))


def spanning(_: Scene, row: Row, word: Token | None) -> Row:
    return row.spanning(word)


def narrowed(scene: Scene, row: Row, fact: Fact) -> Row:
    """Ann, who keeps the cat."""
    if row.is_plain or row.choice:
        scene.given.append(fact.holds(row._replace(is_person=row.is_person and not fact.is_link)))
        return row.spanning(*fact.party.rows) if fact.party else row
    fits = row.fits or (lambda _: ALWAYS)
    return row._replace(fits=lambda item: all_of([fits(item), fact.holds(Row((item,), row.start, row.end))]))


def also(scene: Scene, row: Row, other: Row) -> Row:
    """Two names of one row: Ann Smith, Ann's cat, the Swede in the red house."""
    from_items = scene.setting.together
    if not row.is_plain and other.is_plain:
        row, other = other, row
    require(row.items[0].category != other.items[0].category or row.items == other.items or other.fits)
    scene.given.append(row.about(lambda a: other.fits(a) if other.fits else other.about(lambda b: from_items(a, b))))
    heads = (row,) if has(scene.between(row.end, other.start), W.PREPOSITION) else (row, other)
    is_person = any(part.is_person or scene.setting.people.has(part.items[0]) for part in heads)
    return row.spanning(other)._replace(is_person=is_person)


def described(scene: Scene, head: Token | Row, fact: Fact) -> Row:
    """Whoever fits: the person left of Ann; the one who does not drink tea."""
    party = require(fact.party)
    if fact.is_link and not fact.is_denied and len(party.rows) == 1 and isinstance(head, Token):
        return someone(scene, head, party.rows[0])
    is_person = isinstance(head, Token) and head.is_a(W.PERSON)
    row = Row(scene.setting.everyone, head.start, head.end, is_person).spanning(*party.rows)
    return row._replace(fits=lambda item: fact.holds(Row((item,), head.start, head.end)))


def relative(scene: Scene, row: Row, kin: Token) -> Row:
    """Ann's brother is somebody else."""
    setting = scene.setting
    require(row.is_plain and (kin.is_a(W.PEER) or not setting.people.are_couples))
    scene.doubt("somebody-else", [kin])
    other = Row(setting.everyone, row.start, row.end, True, lambda item: negation(setting.together(row.items[0], item)))
    return other.spanning(kin)


def of_gender(scene: Scene, word: Token) -> Row:
    """A girl. A name whose gender is not known may be hers or not."""
    setting, genders = scene.setting, scene.setting.people.genders
    surely = [row.items[0] for row in all_of_gender(scene, word, "one").rows]
    members = setting.topics[surely[0].category].category.members
    maybe = [item for item in members if item in surely or item not in genders]

    def fits(item: Item) -> Expression:
        return fork(OPEN, "", [any_of(setting.together(item, name) for name in names) for names in (surely, maybe)])

    return Row(tuple(maybe), word.start, word.end, True, fits)


def of_group(scene: Scene, word: Token) -> Row:
    """One of the hot drinks."""
    members = scene.setting.groups[word.tagged(W.GROUP)[0]].members
    require(not has(scene.tokens, W.EXACTLY_ONE))
    return Row(members, word.start, word.end, all(map(scene.setting.people.has, members)))


def all_of_gender(scene: Scene, word: Token, number: str = "many") -> Party:
    """The women."""
    people = scene.setting.people
    items = [item for item, gender in people.genders.items() if gender in word.tagged(W.GENDER)]
    is_plural = word.is_a(W.PLURAL) or word.text.casefold() != word.key
    is_fitting = word.role == W.NOUN and is_plural == (number == "many")
    require(is_fitting and 0 < len(items) < scene.setting.size, "word", word.text)
    if not people.are_genders_stated:
        scene.doubt("gender", [word])
    return Party(tuple(Row((item,), word.start, word.end, True) for item in items))


def referred(scene: Scene, pronoun: Token) -> Row:
    """The subject of the clause before, unless its gender shows that it is the other one named there."""
    if pronoun.is_a(W.SPEAKER):
        row = require(scene.speaker, "word", pronoun.text)
        return row._replace(start=pronoun.start, end=pronoun.end, is_person=True)
    party, fact = require(scene.last, "word", pronoun.text)
    require(len(party.rows) == 1, "word", pronoun.text)
    subject, people = party.rows[0], scene.setting.people
    rows = [subject, *(row for row in (fact.party.rows if fact.party else ()) if row.is_plain and row.is_person)]
    genders = {*pronoun.tagged(W.GENDER)}
    fitting = [x for x in rows if not genders or people.genders.get(x.items[0], "") in ("", *genders)]
    require(fitting, "word", pronoun.text)
    if fact.is_link and not fact.is_denied:
        fitting = fitting[:1]
    is_open = people.count(scene.between(0, pronoun.start)) > 1 and fitting[0].items[0] not in people.genders
    if len(fitting) > 1 or is_open or (not subject.is_person and not fact.is_link and len(rows) == 1):
        scene.doubt("pronoun", [pronoun])
    _note_gender(scene, fitting[0], pronoun)
    return fitting[0]._replace(start=pronoun.start, end=pronoun.end, is_person=bool(genders))


def speaker(scene: Scene, row: Row) -> Expression:
    """Whoever says what follows, and so is its "I", and perhaps its "he"."""
    require(has(scene.tokens, W.VERB, W.AUXILIARY, W.BEING, W.REPORTS))  # "Di: house 4" is no speech.
    scene.last = Said(Party((row._replace(is_person=True),)), Fact(lambda _: ALWAYS, lambda _: ALWAYS))
    scene.speaker = row
    return ALWAYS


def gendered(scene: Scene, row: Row, word: Token) -> Expression:
    """A clue that tells only the gender of a row: the cellist carries her own case."""
    known = len(scene.given)
    require(row.is_person and not has(scene.after(row.end), W.ITEM, W.PERSON, W.KIN))
    _note_gender(scene, row, word)
    require(len(scene.given) > known)
    return ALWAYS


def note_own_gender(scene: Scene, subject: Row, end: int) -> None:
    """The "his" of "the harpist lent his stand", unlike the "her" of "Mrs. Lee helped her son"."""
    words = scene.between(subject.end, end)
    is_somebody = subject.is_person or not has(scene.between(subject.start, subject.end), W.ITEM)
    for word in words if is_somebody and not has(words, W.OFFSPRING) else ():
        if word.role == W.HIS:
            _note_gender(scene, subject, word)


def _note_gender(scene: Scene, row: Row, word: Token) -> None:
    """Where only the usual genders of names are known, the whole puzzle decides whether to trust them."""
    people, genders = scene.setting.people, word.tagged(W.GENDER)
    others = [item for item, gender in people.genders.items() if genders and gender not in genders]
    if not others or row.items[0] in people.genders:
        return
    if not people.are_genders_stated:
        scene.doubt("idle", [word])
    if len(others) < scene.setting.size and row.is_plain:
        crosses = all_of(negation(scene.setting.together(row.items[0], other)) for other in others)
        scene.given.append(crosses if people.are_genders_stated else fork(_GENDER, word.text, [ALWAYS, crosses]))


def party_of(_: Scene, *rows: Row) -> Party:
    return Party(rows)


def listed(scene: Scene, row: Row, rest: Party) -> Party:
    """One more at the head of a list. In "Ann fell, and Bob …", Ann is not one."""
    gap = scene.between(row.end, rest.rows[0].start)
    own = list(takewhile(lambda word: not word.is_a(W.COMMA, W.AND, W.OR, W.NOR), gap))
    is_name = row.is_person and scene.setting.people.has(row.items[0]) and not has(own[:1], W.POSSESSIVE)
    require(not (is_name and rest.joint == "and" and has(own[:1], W.VERB, W.UNKNOWN) and own[0].text.islower()))
    require(not (has(gap[:2], W.WHO) and has(gap[:1], W.COMMA) and has(gap[-3:], W.PRONOUN)))  # Ann, who blamed it on
    return rest._replace(rows=(row, *rest.rows))


def joined(_: Scene, joint: str, party: Party | Row) -> Party:
    return Party((party,) if isinstance(party, Row) else party.rows, joint)


def placed(scene: Scene, row: Row, number: Token) -> Party:
    """The 4 of "house 2 or 4" is of the same category as the 2."""
    scale = scene.setting.topics[row.items[0].category].scale
    items: list[Item] = [x for x in (scale.category.members if scale else ()) if x.name == str(number.value.number)]
    require(items and not number.value.measure)
    return Party((row, Row(tuple(items), number.start, number.end)), "or")
