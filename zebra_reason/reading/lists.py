"""Categories that the text lists outright: `pet: cat, dog`, a heading over one item a line, or a table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_ROWS, Deadline, check_limit
from zebra_reason.puzzle.model import Category
from zebra_reason.reading.atoms import is_syllabic
from zebra_reason.reading.entries import DECLARED, bare, declared_category, ways_to_split, without_articles
from zebra_reason.reading.layout import BULLET, OTHERWISE_HEADED, Passage
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import Role, symbols
from zebra_reason.reading.scanning import scan
from zebra_reason.reading.sentences import is_notation, sentences
from zebra_reason.reading.topics import Listing, theme_of
from zebra_reason.reading.trimming import end_of_list, trimmed

_HEADED = re.compile(r"([^:：]{1,120}?) ?(?:[:：](?!\d\d\b)|(?<!\d):(?=\d\d\s*,)) ?(.*)")
_BRACKETED_HEADING = re.compile(r"^[【\[<]([^】\]>]{1,30})[】\]>][:：]? ?(?![^,，、]*[=<>])")
_NUMBERED = re.compile(r"^\w{1,12} \w: ")  # Category B:
_BETWEEN_LISTS = re.compile(r"(?:[;；|] ?| / )(?=[^:：,，、;；|]{1,30}[:：](?!\d))")
_BEFORE_HEADING = re.compile(r"(?<=\w) (?=[^\W\da-z]\w{0,20}[:：](?!\d))")


@dataclass(frozen=True)
class _Found:
    heading: str
    ways: tuple[tuple[str, ...], ...]
    sources: tuple[Passage, ...]
    declared: Category | None = None


def listed(passages: Sequence[Passage], lexicon: Lexicon, deadline: Deadline) -> tuple[list[Listing], list[Passage]]:
    """The lists, and the passages that are left."""
    passages = [_with_colon(passage, lexicon) for passage in passages]
    passages = [part for passage in passages for part in _apart(passage, lexicon, deadline)]
    passages = [part for passage in passages for part in _before_its_sequel(passage, lexicon)]
    found = list(_candidates(passages, lexicon, deadline))
    headings = {lexicon.key(entry.heading) for entry in found}
    found = [entry for entry in found if not _lists_headings(entry, headings, lexicon)]
    found = [entry for entry in found if entry.declared or not _is_advice(entry, passages, lexicon)]
    firm = [entry for entry in found if entry.declared or not _is_prose(entry.ways[0], lexicon)]
    check_limit(len({(entry.heading, entry.ways) for entry in firm}), MAX_CATEGORIES, "categories")
    votes = Counter(len(way) for entry in firm for way in entry.ways if len(way) > 1)
    size = max(votes, key=votes.__getitem__, default=0)
    listings: dict[tuple[str, ...], Listing] = {}
    left: dict[Passage, list[str]] = {}
    unlisted = {source for entry in firm for source in entry.sources}
    elsewhere = " ".join(passage.text for passage in passages if passage not in unlisted).casefold()
    for entry in found:
        items = next((way for way in entry.ways if len(way) == size), None)
        if items is None and not (entry in firm and _is_meant_as_list(entry, passages, lexicon)):
            continue
        listing, story = _listing(entry, items or entry.ways[0], elsewhere, lexicon)
        left |= {source: [] for source in entry.sources} | {entry.sources[0]: story}
        listings.setdefault((entry.heading, *listing.items), listing)
    _check_sizes(list(listings.values()), size)
    rest = [[replace(p, text=text, label="") for text in left[p]] if p in left else [p] for p in passages]
    return list(listings.values()), [passage for parts in rest for passage in parts]


def _with_colon(passage: Passage, lexicon: Lexicon) -> Passage:
    found = None if passage.meaning is not None else OTHERWISE_HEADED.fullmatch(_NUMBERED.sub("", passage.text))
    if found and found[1] not in ("distinct", "not"):
        items = found[2] or found[3]
        if not any(_is_prose([item], lexicon) for item in ways_to_split(items, lexicon)[0]):
            return replace(passage, text=f"{found[1]}: {items}")
    return replace(passage, text=_BRACKETED_HEADING.sub(r"\1: ", passage.text))


def _before_its_sequel(passage: Passage, lexicon: Lexicon) -> list[Passage]:
    """A list, apart from the rest of its sentence."""
    headed = None if passage.meaning is not None or passage.label.isalnum() else _HEADED.fullmatch(passage.text)
    if not headed or DECLARED.fullmatch(passage.text) or (end := end_of_list(headed[2], lexicon)) is None:
        return [passage]
    if any(_is_prose([item], lexicon) for item in ways_to_split(headed[2][:end], lexicon)[0]):
        return [passage]
    cut = headed.start(2) + end
    return [replace(passage, text=passage.text[:cut]), replace(passage, text=passage.text[cut + 1 :].strip(), label="")]


def _listing(entry: _Found, items: tuple[str, ...], elsewhere: str, lexicon: Lexicon) -> tuple[Listing, list[str]]:
    """The list, and the story that shares its sentence, which may hold another list or say how the rows stand."""
    heading, line = entry.heading, entry.sources[0].line
    if entry.declared:
        return Listing(entry.declared.name, items, heading, line, entry.declared, is_listed=True), []
    items, rest = trimmed(items, elsewhere, lexicon)
    story = [f"{rest}:"] if rest else []
    if len(clauses := re.split("[,，、] ?", heading)) > 2 or (
        clauses[1:] and lexicon.last_separator.search(clauses[-1])
    ):
        story = [f"{heading}:", *story]
        last = re.split("[)）]", clauses[-1])[-1].strip()
        heading = last if re.search("[nuk]", symbols(scan(last, lexicon))) else clauses[0]
    listing = Listing(name_in(heading, lexicon), without_articles(items, lexicon), heading, line, is_listed=True)
    if rest and theme_of(replace(listing, name="", heading=""), lexicon) == "name":  # The heading only sets the scene.
        listing = replace(listing, name=lexicon.names["name"], heading="")
    return listing, story


def name_in(heading: str, lexicon: Lexicon) -> str:
    """The "favorite drink" of "Each person has a unique favorite drink"."""
    tokens = scan(heading, lexicon)
    while (
        len(tokens) > 1
        and tokens[-1].role in "vfZc"
        and re.search("[nuk]", symbols(tokens[:-1]))
        and is_syllabic(heading)
    ):
        heading = heading[: tokens.pop().start]  # 水果有
    shape = symbols(tokens)
    if len(tokens) < 3 or (len(tokens) < 5 and not re.search("[c/dP]", shape)):
        return heading.replace(":", " ").strip()
    if other := re.search("P[^,]$", shape):  # ein anderes Fach
        return tokens[other.end() - 1].text
    marked = re.search(r"#([nuk]+)v", shape) or re.search(r"[c/P][id]*([nuvk?][nuvk?is]*)$", shape)
    runs = [run for run in re.finditer("[nuk][nuks]*", shape) if run.start() < 2 or run.end() == len(shape)]
    run = runs[-1].span() if runs else (0, len(shape))
    if marked and not re.search(".v.", marked[1]):
        run = marked.span(1)
    return heading[tokens[run[0]].start : tokens[run[1] - 1].end].replace(":", " ")


def _apart(passage: Passage, lexicon: Lexicon, deadline: Deadline) -> list[Passage]:
    """A list may share its line with sentences, or with other lists."""
    deadline.check()
    has_list = passage.meaning is None and re.search("[:：][^:：]*[,，、;]", passage.text[:5_000])
    if not has_list or DECLARED.fullmatch(passage.text):
        return [passage]
    whole = _HEADED.fullmatch(passage.text)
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
    initials = re.findall(r"(?<!\w)(?=([A-Z]\. \w))", passage.text[:5_000])
    parts = sentences(passage, lexicon, initials)
    if len(re.findall("[:：]", passage.text)) > 1:
        parts = [replace(part, text=text) for part in parts for text in _each_list(part.text) if text]
    headed = filter(None, (_HEADED.fullmatch(part.text) for part in parts))
    return parts if any(len(ways_to_split(found[2], lexicon)[0]) > 1 for found in headed) else [passage]


def _each_list(text: str) -> list[str]:
    """With nothing between two lists, the word before the second colon is the heading."""
    if len(parts := _BETWEEN_LISTS.split(text)) > 1:
        return [part.strip() for part in parts]
    parts = _BEFORE_HEADING.split(text)
    return parts if all(re.search("[:：].*[,，、]", part) for part in parts) else [text]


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
            category = declared_category(declared, passage.line)
            yield _Found(category.name, (category.items,), (passage,), category)
        elif headed and headed[2]:
            if not is_notation(passage.text, lexicon) or (
                not re.search(r"""[=<>'"(]""", headed[1]) and "," in headed[2]
            ):
                yield _Found(headed[1], ways_to_split(headed[2], lexicon), (passage,))
        elif (headed or _is_item(passage, lexicon)) and (
            under := _under(passage, passages[at + 1 : at + 600], lexicon)
        ):
            is_one_line = len(under) == 1
            ways = ways_to_split(under[0].text, lexicon) if is_one_line else (tuple(bare(line.text) for line in under),)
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
    is_list = (
        not first.label and not re.search("[:：]\\D", first.text) and len(ways_to_split(first.text, lexicon)[0]) > 2
    )
    return (
        [first]
        if is_list and not any(_is_prose([item], lexicon) for item in ways_to_split(first.text, lexicon)[0])
        else []
    )


def _is_item(line: Passage, lexicon: Lexicon) -> bool:
    if line.meaning is not None or len(line.text) > 40 or re.search(r"[=<>?？。:：](?!\d)|, ", line.text):
        return False
    return len(line.text.split()) < 5 and not re.search(
        r".[v~R].|.v$", symbols(scan(line.text, lexicon)) * (not line.text.istitle())
    )


def _table(rows: tuple[Passage, ...], lexicon: Lexicon) -> Iterator[_Found]:
    """The categories are its columns, unless its first column has the headings."""
    cells = [[cell.strip() for cell in row.text.strip("|").split("|")] for row in rows]
    columns = [list(column) for column in zip(*cells, strict=False)]

    def headings(line: list[str]) -> int:
        return sum(bool(lexicon.tagged(lexicon.dictionary_form(lexicon.key(cell)) or "", "heading")) for cell in line)

    if len(columns) == 2 and len(ways_to_split(cells[-1][1], lexicon)[0]) > 1:
        yield from (_Found(line[0], ways_to_split(line[1], lexicon), rows) for line in cells)
    elif len(cells) > 2 and all(re.fullmatch(rf"\w+ {n}|", cell) for n, cell in enumerate(cells[0][1:], 1)):
        yield from (_Found(line[0], (tuple(line[1:]),), rows) for line in cells[1:] if all(line))  # Option 1, Option 2
    elif columns:
        lines = cells if len(cells) == 1 or headings(columns[0]) > headings(cells[0]) else columns
        yield from (_Found(line[0], (tuple(line[1:]),), rows) for line in lines if all(line))


def _is_prose(items: Sequence[str], lexicon: Lexicon) -> bool:
    """Half of the supposed items are phrases rather than names."""

    def is_phrase(item: str) -> bool:
        words = item.split()
        if is_syllabic(item):
            return len(item) > 8 or (len(item) > 3 and bool(re.search(".[v~R].", symbols(scan(item, lexicon)))))
        everyday = [word for word in words[1:] if word.islower()]
        return len(words) > 6 or (len(words) > 2 and len(everyday) >= len(words) / 2 - 0.5 and not item[0].isdigit())

    return not items or sum(map(is_phrase, items[:MAX_ROWS])) >= len(items[:MAX_ROWS]) / 2


def _is_advice(entry: _Found, passages: Sequence[Passage], lexicon: Lexicon) -> bool:
    """A line like "Hint: use a grid, a pencil and patience" has a phrase among its items, and nothing else speaks of them."""
    items = entry.ways[0][:MAX_ROWS]
    if not any(item[:1].islower() and _is_prose([item], lexicon) for item in items):
        return False
    words = [token for item in items for token in scan(item, lexicon) if token.role in "nuvk#"]
    own = {word.text.casefold() for word in words if not lexicon.tagged(word.key, "heading") and word.role != "v"}
    others = " ".join(passage.text for passage in passages if passage not in entry.sources).casefold()
    return own.isdisjoint(re.findall(r"\w+", others)) and not any(word.role is Role.AMOUNT for word in words)


def _lists_headings(entry: _Found, headings: set[str], lexicon: Lexicon) -> bool:
    """A line such as "Categories: color, pet, drink" is no category."""
    keys = [lexicon.dictionary_form(key := lexicon.key(item)) or key for item in entry.ways[0][:MAX_ROWS]]
    themes = {theme for key in keys for theme in lexicon.tagged(key, "heading")}
    return not entry.declared and (len(themes) > max(2, len(keys) - 2) or 1 < len(keys) <= len(headings & {*keys}))


def _is_meant_as_list(entry: _Found, passages: Sequence[Passage], lexicon: Lexicon) -> bool:
    """A list of the wrong length is a mistake to report, where a remark with a colon is not."""
    items = entry.ways[0]
    if entry.declared or len(items) > MAX_ROWS:
        return True
    others = " ".join(passage.text for passage in passages if passage not in entry.sources).casefold()
    is_remark = any(token.role in (Role.SCENE, Role.ASKS) for token in scan(entry.heading, lexicon)[-1:])
    is_plain = not any(_is_prose([item], lexicon) for item in items)
    return len(items) > 1 and is_plain and not is_remark and any(item.casefold() in others for item in items)


def _check_sizes(listings: list[Listing], size: int) -> None:
    for listing in listings:
        if len(listing.items) != size and len(listing.items) <= MAX_ROWS:
            model = next(other for other in listings if len(other.items) == size)
            raise PuzzleError(
                f"The category {excerpt(listing.name)} has {len(listing.items)} items, "
                f"but {excerpt(model.name)} has {size}.",
                "Give every category one item for each row, with commas between them.",
                listing.line,
            )
