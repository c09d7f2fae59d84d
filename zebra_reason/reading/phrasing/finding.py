"""The phrases around each mention of an item, by the patterns of a language's `phrases.toml`."""

import re
import tomllib
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from zebra_reason.languages.language import FOLDER, language
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.tokens import NOUNS, Token, W, without
from zebra_reason.reading.tokens.patterns import WordPattern, line_of

_Words = Sequence[Token]
_WORD_END = re.compile(r"(?i)s['’]|[^A-Za-z]|$")
_REACH = 14
"""So many words on each side of a mention are looked at."""


class Found(NamedTuple):
    """Phrases with `{}` for the item. One that the sentence does not give is empty."""

    item: Item
    who: str
    does: str
    does_not: str
    words: Sequence[Token]
    """Those of the phrases, but for the item."""
    head: str
    """The noun by which `who` calls a row."""


class Patterns:
    def __init__(self, code: str) -> None:
        path = FOLDER / code / "phrases.toml"
        self.entries: dict[str, Any] = tomllib.loads(path.read_text(encoding="utf-8"))
        self.language = language(code)
        parts = self.entries.get("parts", {})
        self._patterns = [(WordPattern(x["pattern"], parts), x) for x in self.entries["patterns"].values()]

    def around(
        self, text: str, tokens: Sequence[Token], mentions: Sequence[tuple[int, Item]], nouns: Collection[str]
    ) -> Iterator[Found]:
        """What the first fitting pattern finds at each mention. `nouns` are such here, whatever else they can be."""
        classes = [_classes(token, before, nouns) for before, token in zip([None, *tokens[:-1]], tokens, strict=True)]
        for at, item in mentions:
            gap, is_exact = _gap(text, tokens[at], item)
            start = max(at - _REACH, 0)
            mention = ["ITEM", *["NAME"] * is_exact, *["VALUE"] * (tokens[at].role == W.AMOUNT)]
            line = line_of([["START"] * (not start), *classes[start:at], mention, *classes[at + 1 : at + _REACH]])
            for pattern, entry in self._patterns:
                if (groups := pattern.search(line)) is not None:
                    parts = {name: tokens[start + x.start - 1 : start + x.stop - 1] for name, x in groups.items()}
                    yield self._found(item, entry, {x: _phrase(text, part, gap) for x, part in parts.items()}, parts)
                    break

    def _found(self, item: Item, entry: dict[str, str], said: dict[str, str], parts: dict[str, _Words]) -> Found:
        words = without((word for name, part in parts.items() if name != "head" for word in part), W.ITEM, W.AMOUNT)
        who = self.language.fill(entry.get("who", "{who}"), **said) if "who" in said or "who" in entry else ""
        if "rest" not in said:
            return Found(item, who, "", "", words, said.get("head", ""))
        verb = self.language.fill(entry.get("verb", "{verb}"), **said)
        base = parts["verb"][0].key if "verb" in parts else verb
        templates = self.entries["predicate"] | entry
        values = {"verb": verb, "base": base, "rest": said["rest"]}
        filled = (self.language.fill(templates[key], **values) for key in ("does", "does_not"))
        does, does_not = (" ".join(text.split()) for text in filled)
        is_sound = not does_not.startswith(tuple(self.entries["unsound"]))
        return Found(item, who * is_sound, does * is_sound, does_not, words, said.get("head", ""))


patterns = cache(Patterns)


def _classes(token: Token, before: Token | None, nouns: Collection[str]) -> list[str]:
    """A word as the patterns see it: its role, its tags, and its spelling in quotes."""
    is_led = before is not None and before.role == W.ARTICLE
    is_noun = token.role in NOUNS or (token.role == W.VERB and (token.text.lower() in nouns or is_led))
    spelling = re.sub(r"[^\w']", "", token.text.lower().replace("’", "'"))
    role = W.NOUN if is_noun and token.role != W.UNKNOWN else token.role
    return [role, *(tag for tag in token.tags if tag not in (W.NOUN, W.VERB)), f'"{spelling}"']


def _gap(text: str, token: Token, item: Item) -> tuple[tuple[int, int], bool]:
    """Where the item stands in the text, and whether it is written as it is listed, so that any other would fit."""
    end = token.start + len(item.name)
    if end <= token.end and text[token.start : end].lower() == item.name.lower() and _WORD_END.match(text, end):
        return (token.start, end), True
    return (token.start, token.end), token.role == W.AMOUNT and bool(re.fullmatch(r"[^-]*\d[^-]*", token.text))


def _phrase(text: str, words: Sequence[Token], gap: tuple[int, int]) -> str:
    """In the middle of a sentence, so without the capital of its first word."""
    start, end = words[0].start, words[-1].end
    if not start <= gap[0] < end:
        return text[start:end].lower()
    before, after = text[start : gap[0]], text[gap[1] : end]
    if re.fullmatch(r"-\w+", after) and (noun := re.match(r" [a-z]+", text[end:])):  # a {}-style house
        after += noun[0]
    if words[0].role == W.ARTICLE:
        before = before[:1].lower() + before[1:]
    return re.sub('["“”„]', "", f"{before}{{}}{after}")
