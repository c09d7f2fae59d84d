"""The words in which a puzzle's own sentences lead up to the items of each category: "scored {}", "was born in {}"."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from operator import itemgetter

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

    def phrased(self, category: Category, lexicon: Lexicon, are_people: bool) -> Category:
        """With the puzzle's commonest phrase for it, if it has one twice and the language's words can deny it."""
        name = category.name
        own = (lead for lead in self._leads[name] if any(self.is_verb_of(word, name) for word in lead))
        phrase, count = max(
            Counter(" ".join(w.text for w in lead) for lead in own).items(), key=itemgetter(1), default=("", 0)
        )
        has_no_words = category.kind in (Kind.OTHER, Kind.AMOUNT, Kind.TIME) and not category.phrasing
        if count < 2 or not has_no_words or not (denied := _denied(phrase, lexicon)):
            return category
        holder = lexicon.names["person" if are_people else "thing"].format(phrase)
        return replace(category, phrasing=Phrasing(lexicon.code, f"{holder} {{}}", f"{phrase} {{}}", f"{denied} {{}}"))


def _denied(phrase: str, lexicon: Lexicon) -> str:
    verb, space, rest = phrase.partition(" ")
    if "not_auxiliary" in lexicon.names and lexicon.tagged(verb, "auxiliary"):
        return lexicon.names["not_auxiliary"].format(verb) + space + rest
    for tense in ("past", "present"):
        if bases := [base for base in lexicon.bases(verb, tense)[1:] if lexicon.role(base) == "verb"]:
            return lexicon.names[f"not_{tense}"].format(bases[0]) + space + rest
    return ""


def _lead(before: Sequence[Token]) -> list[Token]:
    """Verbs, and then prepositions and an article. A phrase that is denied, or only a participle, has no subject."""
    links = list(takewhile(lambda word: word.role in ("preposition", "article"), before[::-1]))
    verbs = list(takewhile(lambda word: word.role == "verb", before[: len(before) - len(links)][::-1]))
    subject = before[: len(before) - len(links) - len(verbs)][-1:]
    return [*links, *verbs][::-1] if verbs and has(subject, "who", "item", "amount", "a_one", "other") else []
