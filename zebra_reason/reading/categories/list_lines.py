"""Giving each list a line of its own, in the one form `heading: item, item`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from zebra_reason.puzzle.limits import MAX_ROWS, Deadline
from zebra_reason.reading.categories.entries import DECLARED, ways_to_split
from zebra_reason.reading.categories.trimming import end_of_list
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.sentences import sentences
from zebra_reason.reading.layout.wrapping import OTHERWISE_HEADED
from zebra_reason.reading.tokens import Lexicon, W, has, is_syllabic, scan

HEADED = re.compile(r"([^:：]{1,120}?) ?(?:[:：](?!\d\d(?:\b|[ap]m))|(?<!\d)[:：](?=\d\d\s*[,，、])) ?(.*)")
_BRACKETED_HEADING = re.compile(r"^[【\[<]([^】\]>]{1,30})[】\]>][:：]? ?(?![^,，、]*[=<>])")
_NUMBERED = re.compile(r"^\w{1,12} \w: ")  # Category B:
_BETWEEN_LISTS = re.compile(r"(?:[;；|] ?| / )(?=[^:：,，、;；|]{1,30}[:：](?!\d))")
_IN_AN_ITEM = r"(?:[^,，、:：.。;；|?]|:\d\d|\.\d)"
_RUN_ON = re.compile(
    rf"(?::(?!\d\d)|：)(?:{_IN_AN_ITEM}{{1,40}}[,，、]){{1,40}} ?(?P<tail>{_IN_AN_ITEM}{{1,200}}?)"
    r"(?= ?(?P<colon>[:：])(?!\d\d\b)|[.。?,]\s|[.。?]?$)(?![,，、])"
)
"""A colon and items, of which the last may run on into the next heading or into a sentence."""
_LEAD_IN = re.compile(r"(?<=[^:：,，、]{15})[:：] (?=[^\W\d][\w ]{0,30}(?:: |：)[^,，、:：]{1,40}[,，、])")
"""The colon of "… these categories: Pets: cat, dog"."""
_LONGEST_ITEM = 4
_MOST_TO_SEARCH = 20_000


def list_lines(passages: Sequence[Passage], lexicon: Lexicon, deadline: Deadline) -> list[Passage]:
    """The passages, cut so that no list shares one with another list or with the story."""
    everything = " ".join(passage.text for passage in passages)[:_MOST_TO_SEARCH].casefold()
    passages = [part for passage in passages for part in _unrun(_with_colon(passage, lexicon), everything, deadline)]
    passages = [part for passage in passages for part in _apart(passage, lexicon, deadline)]
    return [part for passage in passages for part in _before_its_sequel(passage, lexicon)]


def _with_colon(passage: Passage, lexicon: Lexicon) -> Passage:
    found = None if passage.meaning is not None else OTHERWISE_HEADED.fullmatch(_NUMBERED.sub("", passage.text))
    if found and not re.fullmatch(r"distinct|not|.+ in", found[1]):
        items = found[2] or found[3]
        if not any(is_prose([item], lexicon) for item in ways_to_split(items, lexicon)[0]):
            return replace(passage, text=f"{found[1]}: {items}")
    return replace(passage, text=_BRACKETED_HEADING.sub(r"\1: ", passage.text))


def _unrun(passage: Passage, everything: str, deadline: Deadline) -> list[Passage]:
    """Lists that have lost their line breaks, so that only a space parts each from what follows."""
    deadline.check()
    if passage.meaning is not None or DECLARED.fullmatch(text := passage.text):
        return [passage]
    lists = list(_RUN_ON.finditer(text[:_MOST_TO_SEARCH]))
    cuts = [found.end() for found in _LEAD_IN.finditer(text[:_MOST_TO_SEARCH])]
    for found in lists if any(x["colon"] and " " in x["tail"] for x in lists) else ():
        if len(words := found["tail"].split()) > (1 if found["colon"] else _LONGEST_ITEM):
            cuts.append(found.start("tail") + len(_last_item(words, bool(found["colon"]), everything)))
    parts = (text[start:end].strip() for start, end in pairwise([0, *sorted(cuts), len(text)]))
    return [replace(passage, text=part) for part in parts if part]


def _last_item(words: list[str], before_heading: bool, everything: str) -> str:
    """As many words as the text names together again. Else a heading is one word, and a sentence has a capital."""
    starts = [" ".join(words[:count]) for count in range(1, min(len(words), _LONGEST_ITEM + 1))]
    if named := [start for start in starts if everything.count(start.casefold()) > 1 and start not in ("and", "und")]:
        return named[-1]
    before_capital = (start for start, word in zip(starts, words[1:], strict=False) if word[0].isupper())
    return starts[-1] if before_heading else next(before_capital, starts[0])


def _apart(passage: Passage, lexicon: Lexicon, deadline: Deadline) -> list[Passage]:
    """A list may share its line with sentences, or with other lists."""
    deadline.check()
    has_list = passage.meaning is None and re.search("[:：][^:：]*[,，、;]", passage.text[:5_000])
    if not has_list or DECLARED.fullmatch(passage.text):
        return [passage]
    whole = HEADED.fullmatch(passage.text)
    items = ways_to_split(whole[2], lexicon)[0] if whole and not re.search(r"[:：](?!\d)|。.", whole[2]) else ()
    goes_on = whole and re.fullmatch(r"[^.]*,[^.,]*[a-zäöüß]{3}\. \w+ .*[.!?]", whole[2][:1_000])
    if (
        whole
        and len(items) > 1
        and ". " not in whole[1]
        and not goes_on
        and all(len(item.split()) < 5 for item in items)
    ):
        return [passage]  # Its full stops are those of names: J. R. Long.
    initials = re.findall(r"(?<!\w)(?=([A-Z]\. \w+))", passage.text[:5_000])
    initials = [name for name in initials if lexicon.role(name[3:].casefold()) in (W.UNKNOWN, W.NOUN)]
    parts = sentences(passage, lexicon, initials)
    if len(re.findall("[:：]", passage.text)) > 1:
        parts = [replace(part, text=text.strip()) for part in parts for text in _BETWEEN_LISTS.split(part.text) if text]
    headed = filter(None, (HEADED.fullmatch(part.text) for part in parts))
    return parts if any(len(ways_to_split(found[2], lexicon)[0]) > 1 for found in headed) else [passage]


def _before_its_sequel(passage: Passage, lexicon: Lexicon) -> list[Passage]:
    """A list, apart from the rest of its sentence."""
    headed = None if passage.meaning is not None or passage.label.isalnum() else HEADED.fullmatch(passage.text)
    if not headed or DECLARED.fullmatch(passage.text) or (end := end_of_list(headed[2], lexicon)) is None:
        return [passage]
    if any(is_prose([item], lexicon) for item in ways_to_split(headed[2][:end], lexicon)[0]):
        return [passage]
    cut = headed.start(2) + end
    return [replace(passage, text=passage.text[:cut]), replace(passage, text=passage.text[cut + 1 :].strip(), label="")]


def is_prose(items: Sequence[str], lexicon: Lexicon) -> bool:
    """Half of the supposed items are phrases rather than names."""

    def is_phrase(item: str) -> bool:
        words = item.split()
        if is_syllabic(item):
            return len(item) > 8 or (len(item) > 3 and has(scan(item, lexicon)[1:-1], W.VERB, W.NOT, W.COMPARISON))
        everyday = [word for word in words[1:] if word.islower()]
        return len(words) > 6 or (len(words) > 2 and len(everyday) >= len(words) / 2 - 0.5 and not item[0].isdigit())

    if any(len(item.split()) > 7 for item in items):  # The list is the subject of a sentence.
        return True
    return not items or sum(map(is_phrase, items[:MAX_ROWS])) >= len(items[:MAX_ROWS]) / 2
