"""The name of a group that the puzzle declares, where it stands in a sentence."""

import re
from collections.abc import Sequence

from zebra_reason.languages.word_classes import W
from zebra_reason.puzzle.model import Group
from zebra_reason.reading.tokens.token import Token, has


def with_groups(text: str, tokens: list[Token], groups: Sequence[Group]) -> list[Token]:
    """The words of each name become one token, whose tag `group` has that name. An item's name stays an item."""
    for group in sorted(groups, key=lambda group: -len(group.name)):
        for found in re.finditer(re.escape(group.name), text, re.IGNORECASE):
            words = [token for token in tokens if token.start < found.end() and found.start() < token.end]
            is_whole = words and words[0].start == found.start() and not text[found.end() : words[-1].end].isascii()
            is_exact = bool(words) and (words[0].start, words[-1].end) == found.span()
            if (is_exact or is_whole) and not has(words, W.GROUP) and [word.role for word in words] != [W.ITEM]:
                gender = {W.GENDER: words[0].tagged(W.GENDER)} if len(words) == 1 and has(words, W.GENDER) else {}
                tags = {W.GROUP: [group.name]} | gender
                named = words[0]._replace(role=W.NOUN, text=found[0], end=words[-1].end, tags=tags, items=())
                tokens = [named if token is words[0] else token for token in tokens if token not in words[1:]]
    return tokens
