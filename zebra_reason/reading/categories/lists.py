"""Categories that the text lists outright: `pet: cat, dog`, a heading over one item a line, or a table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, groupby, takewhile

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_ROWS, Deadline, check_limit
from zebra_reason.puzzle.model import Category
from zebra_reason.reading.categories.entries import DECLARED, bare, declared_category, ways_to_split, without_articles
from zebra_reason.reading.categories.list_lines import HEADED, is_prose, list_lines
from zebra_reason.reading.categories.topics import Listing, theme_of
from zebra_reason.reading.categories.trimming import trimmed
from zebra_reason.reading.layout.labels import BULLET
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.sentences import looks_like_notation
from zebra_reason.reading.tokens import CONTENT, NOUNS, Lexicon, W, has, is_syllabic, judges, scan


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
    found = [entry for entry in found if entry.declared or not _is_a_roll_call(entry, found)]
    found = [entry for entry in found if entry.declared or not _quotes_statements(entry, lexicon)]
    firm = [entry for entry in found if entry.declared or not is_prose(entry.ways[0], lexicon)]
    check_limit(len({(entry.heading, entry.ways) for entry in firm}), MAX_CATEGORIES, "categories")
    votes = Counter(len(way) for entry in firm for way in entry.ways if len(way) > 1)
    size = max(votes, key=votes.__getitem__, default=0)
    listings: dict[tuple[str, ...], Listing] = {}
    left: dict[Passage, list[str]] = {}
    unlisted = {source for entry in firm for source in entry.sources}
    elsewhere = " ".join(passage.text for passage in passages if passage not in unlisted).casefold()
    last_clue = max(
        (passage.line for passage in passages if passage.label.isalnum() and passage not in unlisted), default=0
    )
    for entry in found:
        items = next((way for way in entry.ways if len(way) == size), None)
        if items is None and not (entry in firm and _is_meant_as_list(entry, passages, lexicon)):
            continue
        listing, story = _listing(entry, items or entry.ways[0], elsewhere, lexicon)
        stands_apart = entry.sources[0].block != firm[0].sources[0].block
        if _is_told_again(listing, list(listings.values()), stands_apart, elsewhere):
            continue
        is_afterword = len(listings) > 1 and 0 < last_clue < entry.sources[0].line and not entry.declared
        if is_afterword and not any(item.casefold() in elsewhere for item in items or entry.ways[0]):
            left |= {source: [] for source in entry.sources}  # "See also: Sudoku, Kakuro"
            continue
        left |= {source: [] for source in entry.sources} | {entry.sources[0]: story}
        listings.setdefault((entry.heading, *listing.items), listing)
    _check_sizes(list(listings.values()), size)
    rest = [[replace(p, text=text, label="") for text in left[p]] if p in left else [p] for p in passages]
    return list(listings.values()), [passage for parts in rest for passage in parts]


def _is_told_again(listing: Listing, earlier: Sequence[Listing], stands_apart: bool, elsewhere: str) -> bool:
    """Below lists that were added on top, the story may repeat one, or have a sentence that only looks like one."""
    items = {item.casefold() for item in listing.items}
    is_sentence = len(listing.heading.split()) > 3
    plain = [other for other in earlier if len(other.heading.split()) < 3 and (is_sentence or stands_apart)]
    words = {word for item in items for word in item.split()}
    is_same = any(
        all(item.casefold() in items or item.casefold() in words for item in other.items[:-1])
        for other in plain
        if len(other.items) > 2
    )
    is_stray = len(plain) > 1 and stands_apart and not any(item in elsewhere or item[0].isdigit() for item in items)
    return not listing.declared and (
        is_same or (is_stray and (is_sentence or any(len(item.split()) > 1 for item in items)))
    )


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
        heading = last if has(scan(last, lexicon), *NOUNS) else clauses[0]
    listing = Listing(name_in(heading, lexicon), without_articles(items, lexicon), heading, line, is_listed=True)
    listing = replace(listing, source=entry.sources[0].text)
    if rest and theme_of(replace(listing, name="", heading=""), lexicon) == "name":  # The heading only sets the scene.
        listing = replace(listing, name=lexicon.names["name"], heading="")
    return listing, story


def name_in(heading: str, lexicon: Lexicon) -> str:
    """The "favorite drink" of "Each person has a unique favorite drink"."""
    tokens = scan(heading, lexicon)
    while is_syllabic(heading) and has(tokens[:-1], *NOUNS) and tokens[-1].is_a(W.VERB, W.FILLER, W.IN_ORDER, W.SCENE):
        heading = heading[: tokens.pop().start]  # 水果有
    marks = [at for at, token in enumerate(tokens[:-1]) if token.is_a(W.SCENE, W.DIFFERENT, W.OTHER)]
    if len(tokens) < 3 or (len(tokens) < 5 and not marks and not has(tokens, W.ARTICLE)):
        return heading.replace(":", " ").strip()
    marked = (
        list(dropwhile(lambda token: token.is_a(W.PREPOSITION, W.ARTICLE), tokens[marks[-1] + 1 :])) if marks else []
    )
    runs = [list(run) for is_noun, run in groupby(tokens, lambda token: token.is_a(*NOUNS, W.POSSESSIVE)) if is_noun]
    counted = [run for run in runs if has([token for token in tokens if token.end <= run[0].start][-1:], W.AMOUNT)]
    outer = [run for run in runs if run[0] in tokens[:2] or run[-1] is tokens[-1]]
    is_name = (
        marked and all(x.is_a(*CONTENT, W.PREPOSITION, W.POSSESSIVE) for x in marked) and not has(marked[1:-1], W.VERB)
    )
    words = counted[0] if counted and counted[0][-1] is not tokens[-1] else marked if is_name else [tokens, *outer][-1]
    return heading[words[0].start : words[-1].end].replace(":", " ")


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
            if not looks_like_notation(passage.text, lexicon) or (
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
    words = [] if line.text.istitle() else scan(line.text, lexicon)
    return len(line.text.split()) < 5 and not (has(words[1:], W.VERB) or has(words[1:-1], W.NOT, W.COMPARISON))


def _table(rows: tuple[Passage, ...], lexicon: Lexicon) -> Iterator[_Found]:
    """The categories are its columns, unless its first column has the headings."""
    cells = [[cell.strip() for cell in row.text.strip("|").split("|")] for row in rows]
    columns = [list(column) for column in zip(*cells, strict=False)]

    def headings(line: list[str]) -> int:
        return sum(bool(lexicon.tagged(lexicon.dictionary_form(lexicon.key(cell)) or "", W.HEADING)) for cell in line)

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
    """As "One of these is a lie: “…”, “…” and “…”" does."""
    is_quoted = bool(re.search(r'[:：]\s*[“„"]|;', entry.sources[0].text))
    return is_quoted and len(lead := scan(entry.heading, lexicon)) > 2 and judges(lead)


def _lists_headings(entry: _Found, headings: set[str], lexicon: Lexicon) -> bool:
    """A line such as "Categories: color, pet, drink" is no category."""
    keys = [lexicon.dictionary_form(key := lexicon.key(item)) or key for item in entry.ways[0][:MAX_ROWS]]
    themes = {theme for key in keys for theme in lexicon.tagged(key, W.HEADING)}
    return not entry.declared and (len(themes) > max(2, len(keys) - 2) or 1 < len(keys) <= len(headings & {*keys}))


def _is_meant_as_list(entry: _Found, passages: Sequence[Passage], lexicon: Lexicon) -> bool:
    """A list of the wrong length is a mistake to report, where a remark with a colon is not."""
    items = entry.ways[0]
    if entry.declared or len(items) > MAX_ROWS:
        return True
    others = " ".join(passage.text for passage in passages if passage not in entry.sources).casefold()
    is_remark = has(scan(entry.heading, lexicon)[-1:], W.SCENE, W.ASKS)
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
