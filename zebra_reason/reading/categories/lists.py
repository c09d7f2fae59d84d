"""Categories that the text lists outright: `pet: cat, dog`, a heading over one item a line, or a table.

Each list gets a line of its own, is split into items, and loses the words around it that are no part of it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, groupby, pairwise, takewhile

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_ROWS, Deadline, check_limit
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.reading.categories.topics import Listing, theme_of
from zebra_reason.reading.layout.declarations import DECLARED, declared_category
from zebra_reason.reading.layout.labels import BULLET
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.sentences import looks_like_notation, sentences
from zebra_reason.reading.layout.wrapping import OTHERWISE_HEADED
from zebra_reason.reading.tokens import CONTENT, NOUNS, Lexicon, Token, W, has, judges, runs_of, scan
from zebra_reason.reading.tokens.atoms import is_hangul, is_syllabic

_HEADED = re.compile(r"([^:：]{1,120}?) ?(?:[:：](?!\d\d(?:\b|[ap]m))|(?<!\d)[:：](?=\d\d\s*[,，、])) ?(.*)")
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
_RANGE = re.compile(r"(\d{1,4}) ?(?:-|–|~|\.{2,3}|…|[^\W\d]{1,7}) ?(\d{1,4})")
_SPACED = re.compile(r"\w{1,4}(?: \w{1,4}){2,}")
_QUOTE = re.compile(r"""'[^']*'|"[^"]*\"""")
_LONGEST_PART = 120


@dataclass(frozen=True)
class _Found:
    heading: str
    ways: tuple[tuple[str, ...], ...]
    sources: tuple[Passage, ...]
    declared: Category | None = None
    has_kind: bool = True


def listed(passages: Sequence[Passage], lexicon: Lexicon, deadline: Deadline) -> tuple[list[Listing], list[Passage]]:
    """The lists, and the passages that are left."""
    passages = _list_lines(passages, lexicon, deadline)
    found = list(_candidates(passages, lexicon, deadline))
    headings = {lexicon.key(entry.heading) for entry in found}
    found = [x for x in found if x.declared or not _lists_headings(x, headings, lexicon)]
    found = [x for x in found if x.declared or not _is_advice(x, passages, lexicon)]
    found = [x for x in found if x.declared or not (_is_a_roll_call(x, found) or _quotes_statements(x, lexicon))]
    firm = [entry for entry in found if entry.declared or not _is_prose(entry.ways[0], lexicon)]
    check_limit(len({(entry.heading, entry.ways) for entry in firm}), MAX_CATEGORIES, "categories")
    votes = Counter(
        len(way)
        for entry in firm
        if not (entry.declared and _has_counts(entry.declared))
        for way in entry.ways
        if len(way) > 1
    )
    size = max(votes, key=votes.__getitem__, default=0)
    listings: dict[tuple[str, ...], Listing] = {}
    left: dict[Passage, list[str]] = {}
    unlisted = {source for entry in firm for source in entry.sources}
    elsewhere = " ".join(passage.text for passage in passages if passage not in unlisted).casefold()
    last_clue = max((x.line for x in passages if x.label.isalnum() and x not in unlisted), default=0)
    for entry in found:
        items = next((way for way in entry.ways if len(way) == size), None)
        if items is None and not (entry in firm and _is_meant_as_list(entry, passages, lexicon)):
            continue
        listing, story = _listing(entry, items or entry.ways[0], elsewhere, lexicon)
        stands_apart = entry.sources[0].block != firm[0].sources[0].block
        if not entry.declared and _is_told_again(listing, list(listings.values()), stands_apart, elsewhere):
            continue
        is_afterword = len(listings) > 1 and 0 < last_clue < entry.sources[0].line and not entry.declared
        if is_afterword and not any(item.casefold() in elsewhere for item in items or entry.ways[0]):
            left |= {source: [] for source in entry.sources}  # "See also: Sudoku, Kakuro"
            continue
        left |= {source: [] for source in entry.sources} | {entry.sources[0]: story}
        listings.setdefault((entry.heading, *listing.items), listing)
    rest = [[replace(p, text=text, label="") for text in left[p]] if p in left else [p] for p in passages]
    return list(listings.values()), [passage for parts in rest for passage in parts]


def _is_told_again(listing: Listing, earlier: Sequence[Listing], stands_apart: bool, elsewhere: str) -> bool:
    """Below lists that were added on top, the story may repeat one, or have a sentence that only looks like one."""
    items = {item.casefold() for item in listing.items}
    is_sentence = len(listing.heading.split()) > 3
    plain = [other for other in earlier if len(other.heading.split()) < 3 and (is_sentence or stands_apart)]
    words = {word for item in items for word in item.split()}
    is_same = any(x.items[2:] and {item.casefold() for item in x.items[:-1]} <= items | words for x in plain)
    is_stray = len(plain) > 1 and stands_apart and not any(item in elsewhere or item[0].isdigit() for item in items)
    is_wordy = is_sentence or any(" " in item for item in items)
    return is_same or (is_stray and is_wordy)


def _listing(entry: _Found, items: tuple[str, ...], elsewhere: str, lexicon: Lexicon) -> tuple[Listing, list[str]]:
    """The list, and the story that shares its sentence, which may hold another list or say how the rows stand."""
    heading, line = entry.heading, entry.sources[0].line
    if entry.declared:
        category = entry.declared
        listing = Listing(category.name, items, heading, line, category if entry.has_kind else None, is_listed=True)
        return listing.with_counts(category.each, category.used) if _has_counts(category) else listing, []
    items, rest = _trimmed(items, elsewhere, lexicon)
    story = [f"{rest}:"] if rest else []
    clauses = re.split("[,，、] ?", heading)
    if clauses[2:] or (clauses[1:] and lexicon.last_separator.search(clauses[-1])):
        story = [f"{heading}:", *story]
        last = re.split("[)）]", clauses[-1])[-1].strip()
        if (joint := lexicon.last_separator.search(last)) and not is_syllabic(last):  # The names end after their "and".
            last = last[joint.end() :].strip().partition(" ")[2]
        words = scan(last, lexicon)
        heading = last if has(words, *NOUNS) or _ends_in_a_thing(words) else clauses[0]
    parts = (item.partition(" ") for item in items)
    items = tuple(noun if noun and lexicon.role(head) == W.ARTICLE else head + gap + noun for head, gap, noun in parts)
    listing = Listing(name_in(heading, lexicon), items, heading, line, is_listed=True, source=entry.sources[0].text)
    if rest and theme_of(replace(listing, name="", heading=""), lexicon) == "name":  # The heading only sets the scene.
        listing = replace(listing, name=lexicon.names["name"], heading="")
    return listing, story


def _has_counts(category: Category) -> bool:
    """Other than those that listing an item twice gives."""
    return category.each != ONE or any(least != most for least, most in category.used)


def name_in(heading: str, lexicon: Lexicon) -> str:
    """The "favorite drink" of "Each person has a unique favorite drink"."""
    tokens = scan(heading, lexicon)
    while is_syllabic(heading) and has(tokens[:-1], *NOUNS) and tokens[-1].is_a(W.VERB, W.FILLER, W.IN_ORDER, W.SCENE):
        heading = heading[: tokens.pop().start]  # 水果有
    marks = [at for at, token in enumerate(tokens[:-1]) if token.is_a(W.SCENE, W.DIFFERENT, W.OTHER)]
    if len(tokens) < 3 or (len(tokens) < 5 and not marks and not has(tokens, W.ARTICLE)):
        return heading.replace(":", " ").strip()
    if _ends_in_a_thing(tokens) and tokens[-1].role == W.VERB:
        return tokens[-1].text
    marked = [*dropwhile(lambda x: x.is_a(W.PREPOSITION, W.ARTICLE), tokens[marks[-1] + 1 :])] if marks else []
    runs = runs_of(tokens, *NOUNS, W.POSSESSIVE)
    counted = [run for run in runs if has([token for token in tokens if token.end <= run[0].start][-1:], W.AMOUNT)]
    outer = [run for run in runs if run[0] in tokens[:2] or run[-1] is tokens[-1]]
    is_name = marked and all(x.is_a(*CONTENT, W.PREPOSITION, W.POSSESSIVE) for x in marked)
    is_name = is_name and not has(marked[1:-1], W.VERB)
    words = counted[0] if counted and counted[0][-1] is not tokens[-1] else marked if is_name else [tokens, *outer][-1]
    return heading[words[0].start : words[-1].end].replace(":", " ")


def _ends_in_a_thing(tokens: Sequence[Token]) -> bool:
    """After "one" or "a", even "drink" is a noun."""
    return has(tokens[-2:-1], W.AMOUNT, W.ARTICLE) and has(tokens[-1:], *CONTENT)


def _candidates(passages: Sequence[Passage], lexicon: Lexicon, deadline: Deadline) -> Iterator[_Found]:
    for is_row, rows in groupby(passages, key=lambda passage: passage.text.startswith("|")):
        if is_row:
            yield from _table(tuple(rows), lexicon)
    for at, passage in enumerate(passages):
        deadline.check()
        headed = _HEADED.fullmatch(passage.text)
        if passage.meaning is not None or passage.text.startswith(("|", "'")):
            continue
        if declared := DECLARED.fullmatch(passage.text):
            category, has_kind = declared_category(declared, passage.line)
            yield _Found(category.name, (category.listed,), (passage,), category, has_kind)
        elif headed and headed[2]:
            is_plain = "," in headed[2] and not re.search(r"""[=<>'"(]""", headed[1])
            if is_plain or not looks_like_notation(passage.text, lexicon):
                yield _Found(headed[1], _ways_to_split(headed[2], lexicon), (passage,))
        elif (headed or _is_item(passage, lexicon)) and (under := _under(passage, passages[at + 1 :][:600], lexicon)):
            ways = (tuple(_bare(x.text) for x in under),) if under[1:] else _ways_to_split(under[0].text, lexicon)
            yield _Found(passage.text.rstrip(":： "), ways, (passage, *under))


def _under(heading: Passage, following: Sequence[Passage], lexicon: Lexicon) -> list[Passage]:
    """The lines that list the items of a heading."""
    first = following[0] if following else heading
    is_marked = heading.is_heading or heading.text.endswith((":", "：")) or (first.label and not heading.label)
    if not following or not is_marked or (len(heading.text) > 60 and not first.label):
        return []

    def belongs(line: Passage) -> bool:
        is_alike = (line.indent, bool(line.label)) == (first.indent, bool(first.label))
        is_alike = is_alike and (line.block == first.block or line.label == first.label == BULLET)
        return is_alike and not line.is_heading and _is_item(line, lexicon)

    if len(lines := list(takewhile(belongs, following))) > 1:
        return lines
    items = () if first.label or re.search("[:：]\\D", first.text) else _ways_to_split(first.text, lexicon)[0]
    return [first] if len(items) > 2 and not _has_phrase(items, lexicon) else []


def _is_item(line: Passage, lexicon: Lexicon) -> bool:
    if line.meaning is not None or len(line.text) > 40 or re.search(r"[=<>?？。:：](?!\d)|, ", line.text):
        return False
    words = [] if line.text.istitle() else scan(line.text, lexicon)
    return len(line.text.split()) < 5 and not (has(words[1:], W.VERB) or has(words[1:-1], W.NOT, W.COMPARISON))


def _table(rows: tuple[Passage, ...], lexicon: Lexicon) -> Iterator[_Found]:
    """The categories are its columns, unless its first column has the headings."""
    cells = [[cell.strip() for cell in row.text.strip("|").split("|")] for row in rows]
    columns = [list(column) for column in zip(*cells, strict=False)]

    def headings(line: list[str]) -> int:
        return sum(bool(lexicon.tagged(lexicon.dictionary_form(lexicon.key(cell)) or "", W.HEADING)) for cell in line)

    if len(columns) == 2 and len(_ways_to_split(cells[-1][1], lexicon)[0]) > 1:
        yield from (_Found(line[0], _ways_to_split(line[1], lexicon), rows) for line in cells)
    elif len(cells) > 2 and all(re.fullmatch(rf"\w+ {n}|", cell) for n, cell in enumerate(cells[0][1:], 1)):
        yield from (_Found(line[0], (tuple(line[1:]),), rows) for line in cells[1:] if all(line))  # Option 1, Option 2
    elif columns:
        lines = cells if len(cells) == 1 or headings(columns[0]) > headings(cells[0]) else columns
        yield from (_Found(line[0], (tuple(line[1:]),), rows) for line in lines if all(line))


def _is_advice(entry: _Found, passages: Sequence[Passage], lexicon: Lexicon) -> bool:
    """In "Hint: use a grid, a pencil and patience", an item is a phrase, and nothing else speaks of any."""
    items = entry.ways[0][:MAX_ROWS]
    if not any(item[:1].islower() and _is_prose([item], lexicon) for item in items):
        return False
    words = [token for item in items for token in scan(item, lexicon) if token.is_a(*NOUNS, W.AMOUNT)]
    own = {word.text.casefold() for word in words if not word.is_a(W.HEADING)}
    others = " ".join(passage.text for passage in passages if passage not in entry.sources).casefold()
    return own.isdisjoint(re.findall(r"\w+", others)) and not has(words, W.AMOUNT)


def _is_a_roll_call(entry: _Found, found: Sequence[_Found]) -> bool:
    """In "The guests were: Ann, the one from Rome and the baker", the entries are items of several other lists."""
    if not any(len(item.split()) > 2 for item in entry.ways[0][:MAX_ROWS]) or len(found) > 2 * MAX_CATEGORIES:
        return False
    words = f" {' '.join(re.findall(r'[^ ,.]+', ' '.join(entry.ways[0][:MAX_ROWS])))} ".casefold()
    others = (other.ways[0][:MAX_ROWS] for other in found if other is not entry)
    return sum(0 < sum(f" {item.casefold()} " in words for item in items) < len(items) - 1 for items in others) > 1


def _quotes_statements(entry: _Found, lexicon: Lexicon) -> bool:
    """As "Ida states: …" and "One of these is a lie: “…”, “…” and “…”" do, but not "home states: Ohio, Utah"."""
    lead, is_quoted = scan(entry.heading, lexicon), bool(re.search(r'[:：]\s*[“„"]|;', entry.sources[0].text))
    if has(lead[1:][-1:], W.REPORTS):
        words = (x for item in entry.ways[0][:MAX_ROWS] for x in scan(item, lexicon) if not x.text[0].isupper())
        return is_quoted or any(x.is_a(W.VERB, W.AUXILIARY, W.BEING, W.LIE) for x in words)
    return is_quoted and len(lead) > 2 and judges(lead)


def _lists_headings(entry: _Found, headings: set[str], lexicon: Lexicon) -> bool:
    """A line such as "Categories: color, pet, drink" is no category."""
    keys = [lexicon.dictionary_form(key := lexicon.key(item)) or key for item in entry.ways[0][:MAX_ROWS]]
    themes = {theme for key in keys for theme in lexicon.tagged(key, W.HEADING)}
    return len(themes) > max(2, len(keys) - 2) or 1 < len(keys) <= len(headings & {*keys})


def _is_meant_as_list(entry: _Found, passages: Sequence[Passage], lexicon: Lexicon) -> bool:
    """A list of the wrong length is a mistake to report, where a remark with a colon is not."""
    items = entry.ways[0]
    if entry.declared or len(items) > MAX_ROWS:
        return True
    others = " ".join(passage.text for passage in passages if passage not in entry.sources).casefold()
    is_remark = has(scan(entry.heading, lexicon)[-1:], W.SCENE, W.ASKS)
    is_named = any(item.casefold() in others for item in items) or has(scan(entry.heading, lexicon), W.TEAM)
    is_named |= all(_HEADED.fullmatch(passage.text) for passage in passages)  # There is nothing but lists.
    return len(items) > 1 and is_named and not (is_remark or _has_phrase(items, lexicon))


def _list_lines(passages: Sequence[Passage], lexicon: Lexicon, deadline: Deadline) -> list[Passage]:
    """The passages, cut so that no list shares one with another list or with the story."""
    everything = " ".join(passage.text for passage in passages)[:_MOST_TO_SEARCH].casefold()
    found = []
    for passage in passages:
        has_colon = re.search("[:：]", _QUOTE.sub("", passage.text))
        is_notation = ":" in passage.text and not has_colon and looks_like_notation(passage.text, lexicon)
        if passage.meaning is not None or DECLARED.fullmatch(passage.text) or is_notation:
            found.append(passage)
            continue
        for run in _unrun(_with_colon(passage, lexicon), everything, deadline):
            found += [line for part in _apart(run, lexicon, deadline) for line in _before_its_sequel(part, lexicon)]
    return found


def _with_colon(passage: Passage, lexicon: Lexicon) -> Passage:
    found = OTHERWISE_HEADED.fullmatch(_NUMBERED.sub("", passage.text))
    if found and not re.fullmatch(r"distinct|not|.+ in", found[1]):
        items = found[2] or found[3]
        if not _has_phrase(_ways_to_split(items, lexicon)[0], lexicon):
            return replace(passage, text=f"{found[1]}: {items}")
    return replace(passage, text=_BRACKETED_HEADING.sub(r"\1: ", passage.text))


def _unrun(passage: Passage, everything: str, deadline: Deadline) -> list[Passage]:
    """Lists that have lost their line breaks, so that only a space parts each from what follows."""
    deadline.check()
    lists = list(_RUN_ON.finditer((text := passage.text)[:_MOST_TO_SEARCH]))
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
    if not re.search("[:：][^:：]*[,，、;]", passage.text[:5_000]):
        return [passage]
    whole = _HEADED.fullmatch(passage.text)
    items = _ways_to_split(whole[2], lexicon)[0] if whole and not re.search(r"[:：](?!\d)|。.", whole[2]) else ()
    goes_on = whole and re.fullmatch(r"[^.]*,[^.,]*[a-zäöüß]{3}\. \w+ .*[.!?]", whole[2][:1_000])
    is_one_list = whole and len(items) > 1 and ". " not in whole[1] and not goes_on
    if is_one_list and all(len(item.split()) < 5 for item in items):
        return [passage]  # Its full stops are those of names: J. R. Long.
    initials = re.findall(r"(?<!\w)(?=([A-Z]\. \w+))", passage.text[:5_000])
    initials = [name for name in initials if lexicon.role(name[3:].casefold()) in (W.UNKNOWN, W.NOUN)]
    parts = sentences(passage, lexicon, initials)
    if len(re.findall("[:：]", passage.text)) > 1:
        parts = [replace(part, text=text.strip()) for part in parts for text in _BETWEEN_LISTS.split(part.text) if text]
    headed = filter(None, (_HEADED.fullmatch(part.text) for part in parts))
    return parts if any(len(_ways_to_split(found[2], lexicon)[0]) > 1 for found in headed) else [passage]


def _before_its_sequel(passage: Passage, lexicon: Lexicon) -> list[Passage]:
    """A list, apart from the rest of its sentence."""
    headed = None if passage.label.isalnum() else _HEADED.fullmatch(passage.text)
    if not headed or (end := _end_of_list(headed[2], lexicon)) is None:
        return [passage]
    if _has_phrase(_ways_to_split(headed[2][:end], lexicon)[0], lexicon):
        return [passage]
    cut = headed.start(2) + end
    return [replace(passage, text=passage.text[:cut]), replace(passage, text=passage.text[cut + 1 :].strip(), label="")]


def _has_phrase(items: Sequence[str], lexicon: Lexicon) -> bool:
    return any(_is_prose([item], lexicon) for item in items)


def _is_prose(items: Sequence[str], lexicon: Lexicon) -> bool:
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


def _ways_to_split(text: str, lexicon: Lexicon) -> tuple[tuple[str, ...], ...]:
    """The items with and without a split at a last "and", which may be part of a name."""
    text = text.strip().rstrip("。;；," + "?？" * bool(lexicon.last_separator.search(text)))  # Ann, Bob or Cy?
    text = text[:-1] if text.endswith(".") and not re.search(r"\b[A-Za-z]\.[A-Za-z]\.$", text) else text
    text = text[1:-1] if re.fullmatch(r"[\[({][^\[({]*[\])}]", text) else text
    if (ends := _RANGE.fullmatch(text)) and not lexicon.last_separator.search(text):
        return (tuple(map(str, range(int(ends[1]), int(ends[2]) + 1))),)
    if re.match(r"\(?[1a]\) .* \(?[2b]\) ", text):
        text = re.sub(r",? ?\(?\b\w\) ", ", ", text)[2:]
    outside = re.sub(r'"[^"]*"', "", text)
    comma = r"[，、]|,(?!\d)|(?<!\d)," if re.search(r",\D", outside) else "[,，、]"
    spaces = [" "] if is_syllabic(text) and not is_hangul(text) and _SPACED.fullmatch(text) else []
    signs = ("[;；]", comma, r"\|", " / ", "[/·／・]", *spaces)
    separator = next((sign for sign in signs if re.search(sign, outside)), comma)
    items = [item for item in re.split(rf'(?:(?<!\S)("[^"]+")(?=[,;]|$)|{separator})', text) if item and item.strip()]
    if not items:
        return ((),)
    items = _without_remarks(items, lexicon)
    joints = list(lexicon.last_separator.finditer(last := items[-1].strip()))
    whole = tuple(map(_bare, items))
    if not joints or last.startswith('"'):
        return (whole,)
    split = (*whole[:-1], *filter(None, map(_bare, (last[: joints[0].start()], last[joints[0].end() :]))))
    return (split, whole) if joints[0].start() else (split,)


def _bare(item: str) -> str:
    item = item.strip().rstrip(",;")
    quoted = re.fullmatch(r"""["“„'‘「](.+)["”“'’」]""", item)
    return quoted[1] if quoted else item


def _without_remarks(parts: list[str], lexicon: Lexicon) -> list[str]:
    """A remark may stand between commas of its own, or in brackets, before the first item or after the last."""
    if all(re.match(r"\s*\d", part) for part in parts):  # 1 (left), 2, 3 (right)
        parts = [re.sub(r"(?<=\d) ?[(（]\D+[)）]$", "", part) for part in parts]
    if len(parts) > 1 and not re.search("[(（]", "".join(parts[:-1])):
        last = re.fullmatch(r"(.+?) ?(?:[(（]| [-–—] )([^()（）]+)[)）]?", parts[-1][:_LONGEST_PART])
        if last and (_is_remark(last[2], lexicon) or len(last[2].split()) > 2):
            parts = [*parts[:-1], last[1]]
    while len(parts) > 3 and _is_remark(parts[-1], lexicon):
        parts = parts[:-1]
    return parts[1:] if len(parts) > 3 and _is_remark(parts[0], lexicon) else parts


def _end_of_list(text: str, lexicon: Lexicon) -> int | None:
    """The comma after which the sentence goes on, as in "cat, dog and owl, one to a house"."""
    parts = list(re.finditer("[^,，、]+", text[:1_000]))
    for at, part in enumerate(parts[2:], 2):
        words = part[0].strip()
        is_closed = bool(lexicon.last_separator.search(parts[at - 1][0].strip()))
        if not words or words[0].isupper() or _length(words) <= max(2, *(_length(p[0]) for p in parts[: at - 1])):
            continue
        if (is_closed or at > 2) and not words[0].isdigit() and _opens_a_clause(scan(words, lexicon), is_closed):
            return part.start() - 1
    return None


def _opens_a_clause(tokens: list[Token], is_closed: bool) -> bool:
    """After the list's "and", less is needed to show that."""
    if is_closed and has(tokens[:1], W.AND, W.AMOUNT):
        return has(tokens[1:], W.PREPOSITION, W.SCENE, W.DIFFERENT, W.VERB)
    if has(tokens[:1], W.AMOUNT):
        return has(tokens[1:2], W.PREPOSITION, W.SCENE)
    opening = tokens[1:2] if has(tokens[:1], W.AND) else tokens[:1]
    return has(opening, W.PRONOUN, W.WHO, W.BREAK, W.SCENE) or (is_closed and has(opening, W.PREPOSITION, W.VERB))


def _trimmed(items: tuple[str, ...], elsewhere: str, lexicon: Lexicon) -> tuple[tuple[str, ...], str]:
    """The items, and the rest of the sentence that the last ran on into. What stands whole `elsewhere` is an item."""
    if len(items) < 3:
        return items, ""
    first, *middle, last = items
    longest, rest = max(map(_length, middle)), ""

    def runs_on(item: str) -> bool:
        return longest < _length(item) and len(item) < _LONGEST_PART and item.casefold() not in elsewhere

    if runs_on(first):
        lead = [token for token in scan(first, lexicon)[:-1] if _leads_in(token)]
        first = first[lead[-1].end :].strip() if lead and _length(first[lead[-1].end :]) <= longest + 1 else first
    if (runs_on(last) or (is_hangul(last) and last not in elsewhere)) and (cut := _end_of_item(last, middle, lexicon)):
        last, rest = last[:cut].strip(), last[cut:].strip()
    return (first or items[0], *middle, last), rest


def _is_remark(text: str, lexicon: Lexicon) -> bool:
    text = text.strip()
    if len(text) > _LONGEST_PART or text[:1].isupper() or lexicon.last_separator.match(text):
        return False
    tokens = scan(text, lexicon)
    if has(tokens[:1], W.NOUN) and not is_syllabic(text):
        return False
    is_general = has(tokens, W.ANY_ORDER, W.IN_ORDER, W.SCENE, W.DIFFERENT) and not has(tokens, W.UNKNOWN)
    return is_general or (has(tokens, W.ORDERING) and len(tokens) > 1)


def _length(item: str) -> int:
    return len(item.strip()) if is_syllabic(item.strip()) else len(item.split())


def _leads_in(token: Token) -> bool:
    is_apart = not is_hangul(token.text) and not (token.start and token.text[0].isupper())
    return is_apart and token.is_a(W.EITHER, W.IN_ORDER, W.AUXILIARY)


def _end_of_item(last: str, others: list[str], lexicon: Lexicon) -> int:
    """Where the sentence goes on: after a name, or at a verb or a word of the story. It is 0 if nothing shows that."""
    if is_hangul(last):
        return _before_particle(last, others, lexicon)
    if is_syllabic(last):
        shortest = min(map(len, others))
        tokens = [token for token in scan(last, lexicon) if token.start >= shortest]
        goes_on = [t for t in tokens if t.is_a(W.AMOUNT, W.SCENE, W.DIFFERENT, W.AUXILIARY)]
        return goes_on[0].start if goes_on and len(last) > max(map(len, others)) + 1 else 0
    if all(word[0].isupper() for other in others for word in other.split()):
        rest = re.search(r" [a-zäöü]\S*( \S+)+$", last)
        is_sentence = rest and (len(rest[0].split()) > 2 or last.split()[-1].islower())
        return rest.start() if rest and is_sentence and last[0].isupper() else 0
    tokens = scan(last, lexicon)[1:]
    return next((t.start for t in tokens if t.is_a(W.ANY_ORDER, W.IN_ORDER, W.SCENE, W.AUXILIARY)), 0)


def _before_particle(last: str, others: list[str], lexicon: Lexicon) -> int:
    """In 준호가 나란히 산다, 콜라입니다 and 콜라 중 하나, the item is the first word without its ending."""
    word, _, rest = last.partition(" ")
    if any(" " in other for other in others) or not (len(rest.split()) > 1 or last.endswith("다")):
        return 0
    tokens = scan(word, lexicon)
    endings = (token.start for token in tokens[1:] if token.is_a(W.PARTICLE, W.VERB))
    return next((start for start in endings if start > 1 or tokens[0].role == W.NOUN), len(word) * bool(rest))
