"""The words in which a puzzle's own sentences lead up to the items of each category: "scored {}", "was born in {}"."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from zebra_reason.puzzle.model import Category, Kind, Phrasing
from zebra_reason.reading.categories.scales import Scale
from zebra_reason.reading.tokens.lexicon import Lexicon
from zebra_reason.reading.tokens.token import Token, has


class Usage:
    def __init__(self, sentences: Mapping[str, list[Token]], scales: Sequence[Scale]) -> None:
        self._verbs: dict[str, set[str]] = defaultdict(set)
        self._leads: dict[str, list[list[Token]]] = defaultdict(list)
        for tokens in sentences.values():
            for at, token in enumerate(tokens):
                items = token.items if token.role == "item" else ()
                if token.role == "amount" and not has(tokens[at + 1 : at + 3], "comparison", "apart", "between"):
                    items = tuple(filter(None, (scale.item(token.value) for scale in scales)))
                if len(items) == 1 and (lead := _lead(tokens[max(at - 6, 0) : at])):
                    self._leads[items[0].category] += [lead] * (
                        not has(tokens[at + 1 : at + 2], "noun", "unknown", "possessive")
                    )
                    for verb in (word for word in lead if word.role == "verb" and not word.is_a("auxiliary")):
                        self._verbs[verb.key].add(items[0].category)

    def is_verb_of(self, word: Token, category: str) -> bool:
        """Whether the word leads up to this category, and to no other."""
        return self._verbs.get(word.key) == {category}

    def phrased(self, category: Category, lexicon: Lexicon) -> Category:
        """With the puzzle's commonest phrase for it, if it has one twice and the language can deny it."""
        leads = [
            lead for lead in self._leads[category.name] if any(self.is_verb_of(word, category.name) for word in lead)
        ]
        counts = Counter(" ".join(word.text for word in lead) for lead in leads)
        if (
            category.phrasing
            or category.kind not in (Kind.OTHER, Kind.AMOUNT, Kind.TIME)
            or max(counts.values(), default=0) < 2
        ):
            return category
        ((words, _),) = counts.most_common(1)
        denied = lexicon.denied(words)
        return (
            replace(
                category,
                phrasing=Phrasing(
                    lexicon.code, lexicon.names["holder"].format(words + " {}"), words + " {}", denied + " {}"
                ),
            )
            if denied
            else category
        )


def _lead(before: Sequence[Token]) -> list[Token]:
    """Verbs, and then prepositions and an article. A phrase that is denied, or only a participle, has no subject."""
    links = list(takewhile(lambda word: word.role in ("preposition", "article"), before[::-1]))
    verbs = list(takewhile(lambda word: word.role == "verb", before[: len(before) - len(links)][::-1]))
    subject = before[: len(before) - len(links) - len(verbs)][-1:]
    return [*links, *verbs][::-1] if verbs and has(subject, "who", "item", "amount", "a_one", "other") else []
