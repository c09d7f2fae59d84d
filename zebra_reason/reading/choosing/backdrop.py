"""Telling the story from the clues, by what a sentence names and where it stands."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.meanings.spots import valued
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import DENIALS, RELATIONS, Token, W, has, items_in, runs_of

_SPOTS = (W.AMOUNT, W.EXTREME, W.MIDDLE, W.END)


class Backdrop:
    """`labels` are those of the sentences that look like clues."""

    def __init__(self, sentences: Sequence[Passage], setting: Setting) -> None:
        self._setting = setting
        naming = [s for s in sentences if s.text not in setting.scanned or self._looks_like_a_clue(s)]
        self._has_labels = sum(bool(s.label) for s in naming) > len(naming) / 2
        self._clue_blocks = {s.block for s in naming}
        self.labels = {s.label for s in naming}

    def is_surely_story(self, sentence: Passage) -> bool:
        """Beside numbered clues, prose that names one item at most is not even tried. Nor is a list, told once more."""
        tokens = self._setting.scanned[sentence.text]
        is_vacancy = has(tokens, W.EMPTY) and not (sentence.label or has(tokens, W.ITEM, W.EXTREME, *RELATIONS))
        if is_vacancy or self._setting.frame.uses(sentence.text, self._setting.scales):
            return True
        if has(tokens, W.PLURAL) and has(tokens, W.NEXT, W.OPPOSITE) and not has(tokens, W.ITEM, W.SCENE):
            return False  # The women sit side by side.
        names_a_place = has(tokens, *_SPOTS) and not has(tokens, W.SCENE, W.DIFFERENT)
        if self._has_labels and not sentence.label and len(items_in(tokens)) < (1 if names_a_place else 2):
            return True
        is_of_each = has(tokens[:1], W.EVERY) and has(tokens[:1], W.SCENE) and not sentence.label
        if is_of_each and not has(tokens, W.AVERSION, W.EITHER, W.IF):
            return not has(tokens, W.EXCEPT, W.EVERYBODY)  # What each of them does is the setting.
        telling = (W.IN_ORDER, W.RESPECTIVELY, *((W.COMPARISON, W.NOT) if sentence.label else ()))
        return not has(tokens, *telling) and self.lists_a_category(tokens)

    def lists_a_category(self, tokens: Sequence[Token]) -> bool:
        setting = self._setting
        runs = runs_of(tokens, W.ITEM, W.AMOUNT, W.COMMA, W.AND, W.OR, W.ARTICLE, W.TITLE)
        named = (items_in(run) + [y for x in run if x.role == W.AMOUNT for _, y in valued(x, setting)] for run in runs)
        return setting.size > 2 and any(setting.size in Counter(x.category for x in items).values() for items in named)

    def may_be_story(self, sentence: Passage, *, follows_a_clue: bool) -> bool:
        """Whether a sentence that is not understood can go unmentioned. If in doubt, it cannot."""
        setting, tokens = self._setting, self._setting.scanned[sentence.text]
        items, is_outside = items_in(tokens), self._has_labels and not sentence.label
        is_telling = len(items) > 1 and has(tokens, *RELATIONS, W.ATTITUDE) and not has(tokens, W.SCENE)
        if is_telling or (sentence.label.isalnum() and (items or has(tokens, W.EXTREME))):
            return False
        is_early = is_outside or not follows_a_clue
        lead = tokens if is_early else takewhile(lambda token: token.role != W.ITEM, tokens)
        is_general = has(lead, W.SCENE, W.DIFFERENT)
        counts = Counter(item.category for item in items)
        is_whole_list = max(counts.values(), default=0) == setting.size and not has(tokens, W.COMPARISON, W.NOT)
        if is_whole_list and not (sentence.label or follows_a_clue):
            return True  # It lists a category once more.
        if len(counts) > 1 or (items and has(tokens, *RELATIONS, *DENIALS)):
            return is_outside and (is_general or len(counts) == 1)
        counts_rows = any(token.number == setting.size for token in tokens)
        themes = {theme for token in tokens for theme in token.tagged(W.HEADING)}
        introduces = has(tokens, W.EITHER) and any(setting.topics[name].theme in themes for name in counts)
        introduces |= (is_early and not items and bool(themes - {"name"})) or sentence.text.endswith((":", "："))
        if is_general or introduces or is_outside or (counts_rows and is_early and not (items and sentence.label)):
            return True
        if sentence.block not in self._clue_blocks:
            return not (items and sentence.label)
        return not (sentence.label or items or (has(tokens, *RELATIONS) and not is_early))

    def _looks_like_a_clue(self, sentence: Passage) -> bool:
        tokens = self._setting.scanned[sentence.text]
        has_spots = sentence.label and not has(tokens, W.SCENE, W.DIFFERENT)
        return len(items_in(tokens)) + sum(token.role in _SPOTS for token in tokens if has_spots) > 1
