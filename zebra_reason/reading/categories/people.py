"""Which categories name the people that the rows are, and what the text tells of their genders."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.categories.topics import Topic
from zebra_reason.reading.tokens import Lexicon, Token, W, has, items_in, without


class People:
    """First names and surnames are of one person. A second list of first names makes the rows couples."""

    def __init__(self, topics: Sequence[Topic], sentences: Sequence[list[Token]], lexicon: Lexicon) -> None:
        pairs = (pair for tokens in sentences for pair in pairwise(tokens))
        titled = {name.items[0].category for title, name in pairs if title.is_a(W.TITLE) and name.role == W.ITEM}
        named = [topic for topic in topics if topic.category.kind is Kind.NAME]
        headed = (x for x in topics if not x.stems.isdisjoint(lexicon.tagged_with(W.PERSON)) and not x.scale)
        named = named or [x for x in headed if all(map(str.istitle, x.category.items))][:1]  # worker: Kira, Noor
        surnames = [topic for topic in topics if not topic.stems.isdisjoint(lexicon.tagged_with(W.SURNAME))]
        surnames += [topic for topic in topics if topic.category.name in titled and topic not in named[:1]]
        given = [topic for topic in named if topic not in surnames]
        kin = [topic for topic in topics if any(lexicon.role(stem) == W.KIN for stem in topic.stems)]
        self.are_couples = len(given) > 1 or any(topic not in given[:1] for topic in kin)
        self._categories = {topic.category.name for topic in (*given[:1], *surnames)}
        self.are_named = bool(self._categories)
        self._anybody = self._categories | {topic.category.name for topic in (*given, *kin)}
        self._lexicon = lexicon
        self._nouns = {stem for topic in given[:1] for stem in topic.stems} - {lexicon.key(lexicon.names["name"])}
        members = given[0].category.members if given and not self.are_couples else ()
        stated = {item: gender for tokens in sentences for item, gender in _stated(tokens) if item in members}
        usual = {item: g for item in members for g in lexicon.tagged(lexicon.key(item.name.split()[0]), W.GENDER)}
        stated |= {item: g for item, g in usual.items() if lexicon.tagged(lexicon.key(item.name.split()[0]), W.TITLE)}
        known = usual | stated
        self.genders = {item: known[item] for item in members if item in known}
        self.are_genders_stated = len(stated) == len(members)

    def are_called(self, word: Token) -> bool:
        """Whether it is the noun that heads their list: the knights, the nephews."""
        return not self._nouns.isdisjoint(self._lexicon.stems(word.key, "noun"))

    def names_anybody(self, item: Item) -> bool:
        """Be it the person that a row is, or a partner."""
        return item.category in self._anybody

    def count(self, tokens: Sequence[Token]) -> int:
        return sum(map(self.has, items_in(tokens)))

    def has(self, item: Item) -> bool:
        return item.category in self._categories


def _stated(tokens: list[Token]) -> Iterator[tuple[Item, str]]:
    """Two girls, Mia and Zoe; Leo and Sam are boys; Mr. Lee; Kim lost her keys."""
    names = [token for token in tokens if token.role == W.ITEM]
    for at, token in enumerate(tokens):
        for gender in token.tagged(W.GENDER) if not token.is_a(W.GIVEN, W.KIN) else ():
            if token.role == W.HIS and names and names[0] in tokens[:1] and not has(tokens[1:at], W.ITEM, W.PERSON):
                yield names[0].items[0], gender
            elif token.role == W.NOUN or token.is_a(W.TITLE):
                following = takewhile(lambda t: t.is_a(W.ITEM, W.COMMA, W.AND, W.OPEN, W.BEING), tokens[at + 1 :])
                named = [name.items[0] for name in following if name.role == W.ITEM]
                is_predicate = at > 1 and tokens[at - 1].is_a(W.BEING)
                if is_predicate and not without(tokens[: at - 1], W.ITEM, W.COMMA, W.AND):
                    named = [name.items[0] for name in names if name.end < token.start]
                if token.is_a(W.TITLE) or (len(named) > 1 and len({item.category for item in named}) == 1):
                    yield from ((item, gender) for item in named[: 1 if token.is_a(W.TITLE) else None])
