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
from zebra_reason.reading.layout import BULLET, Passage
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.list_lines import HEADED, is_prose, list_lines
from zebra_reason.reading.roles import Role, symbols
from zebra_reason.reading.scanning import scan
from zebra_reason.reading.sentences import is_notation
from zebra_reason.reading.topics import Listing, theme_of
from zebra_reason.reading.trimming import trimmed


@dataclass(frozen=True)
class _Found:
    heading: str
    ways: tuple[tuple[str, ...], ...]
    sources: tuple[Passage, ...]
    declared: Category | None = None


def listed(passages: Sequence[Passage], lexicon: Lexicon, deadline: Deadline) -> tuple[list[Listing], list[Passage]]:
    """The lists, and the passages that are left."""
    passages = list_lines(passages, lexicon, deadline)
    found = list(_candidates(passages, lexicon, deadline))
    headings = {lexicon.key(entry.heading) for entry in found}
    found = [entry for entry in found if not _lists_headings(entry, headings, lexicon)]
    found = [entry for entry in found if entry.declared or not _is_advice(entry, passages, lexicon)]
    firm = [entry for entry in found if entry.declared or not is_prose(entry.ways[0], lexicon)]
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


def _candidates(passages: Sequence[Passage], lexicon: Lexicon, deadline: Deadline) -> Iterator[_Found]:
    for is_row, rows in groupby(passages, key=lambda passage: passage.text.startswith("|")):
        if is_row:
            yield from _table(tuple(rows), lexicon)
    for at, passage in enumerate(passages):
        deadline.check()
        headed = HEADED.fullmatch(passage.text)
        if passage.meaning is not None or passage.text.startswith(("|", "'")):
            continue
        if declared := DECLARED.fullmatch(passage.text):
            category = declared_category(declared, passage.line)
            yield _Found(category.name, (category.listed,), (passage,), category)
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
        if is_list and not any(is_prose([item], lexicon) for item in ways_to_split(first.text, lexicon)[0])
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


def _is_advice(entry: _Found, passages: Sequence[Passage], lexicon: Lexicon) -> bool:
    """In "Hint: use a grid, a pencil and patience", an item is a phrase, and nothing else speaks of any."""
    items = entry.ways[0][:MAX_ROWS]
    if not any(item[:1].islower() and is_prose([item], lexicon) for item in items):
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
    is_plain = not any(is_prose([item], lexicon) for item in items)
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
