"""The text of a PDF, a Word file or a saved web page. Each library is loaded only when it is needed."""

import logging
import re
from collections import Counter
from io import BytesIO
from itertools import groupby
from typing import TYPE_CHECKING, cast

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_TEXT_BYTES, Deadline, check_limit

if TYPE_CHECKING:
    from bs4 import Tag

TYPE_IT = "Type the puzzle out, or have an assistant do that."
MOST_PAGES = 50
MOST_UNPACKED = 2 * MAX_TEXT_BYTES
"""The bytes of markup or of drawing commands. Pictures are never unpacked."""
_SECONDS = 10
_MOST_ARTICLES, _MOST_OF_IT = 20, 0.7
_FURNITURE = ["script", "style", "template", "noscript", "svg", "nav", "footer", "aside", "button", "select", "head"]
_STRUCK_OUT = ["del", "s", "strike"]
_BLOCKS = "h1 h2 h3 h4 h5 h6 p div section article br ol ul li table tr th td dt dd"


def of_pdf(data: bytes, name: str) -> str:
    from pypdf import PdfReader, apply_configuration

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # What it can mend is no news to the user.
    limits = {
        f"{kind}_maximum_output_length": MOST_UNPACKED for kind in ("zlib", "lzw", "run_length", "array_based_stream")
    }
    deadline, texts = Deadline(_SECONDS), []
    with apply_configuration(None, **limits):
        pages = PdfReader(BytesIO(data)).pages
        check_limit(len(pages), MOST_PAGES, f"pages in {name}")
        for page in pages:
            text = page.extract_text(visitor_operand_before=lambda *_: deadline.check())
            texts.append(_with_tables(text, page.extract_text(extraction_mode="layout")) if text.strip() else "")
    if not "".join(texts).strip():
        raise PuzzleError(f"{name} is a scan: it has pictures of words, and no text.", TYPE_IT)
    return "\n".join(texts)


def _with_tables(text: str, laid_out: str) -> str:
    """Three or more lines in a row that have the same number of columns on the page get tabs between those."""
    rows = (re.split(" {2,}", line.strip()) for line in laid_out.splitlines() if line.strip())
    tables = (table for count, run in groupby(rows, len) if len(table := [*run]) > 2 and 1 < count <= MAX_CATEGORIES)
    tabbed = {
        " ".join(row): "\t".join(row)
        for table in tables
        for row in table
        if not re.fullmatch(r"\w{1,3}[.)]|\W", row[0])
    }
    return "\n".join(tabbed.get(" ".join(line.split()), line) for line in text.splitlines())


def of_word_file(data: bytes, name: str) -> str:
    from zipfile import ZipFile

    from mammoth import convert_to_html

    archive = ZipFile(BytesIO(data))
    parts = (x for x in archive.infolist() if not x.filename.startswith("word/media/"))
    check_limit(sum(part.file_size for part in parts), MOST_UNPACKED, f"bytes that {name} unpacks to")
    soup = _parsed(convert_to_html(BytesIO(data), convert_image=lambda _: []).value, name)
    # Word numbers a list on after a paragraph that interrupts it, and mammoth starts again.
    body = b"".join(archive.read(x) for x in archive.namelist() if re.fullmatch(r"word/document\d*\.xml", x))
    lists = re.findall(rb'<w:ilvl w:val="0"/>\s*<w:numId w:val="([1-9]\d*)"', body)
    entries = soup.select("body > ol > li, body > ul > li")
    so_far = Counter[bytes]()
    for entry, list_id in zip(entries, lists, strict=False) if len(entries) == len(lists) else ():
        so_far[list_id] += 1
        cast("Tag", entry.parent).attrs.setdefault("start", str(so_far[list_id]))
    return _as_markdown(soup, name).replace("\n\n", "\n")  # A paragraph is a line, as when it is copied.


def of_web_archive(data: bytes, name: str) -> str:
    from email import message_from_bytes

    page = next(x for x in message_from_bytes(data).walk() if x.get_content_type() == "text/html")
    return of_web_page(cast(bytes, page.get_payload(decode=True)), name)


def of_web_page(page: bytes, name: str) -> str:
    return _as_markdown(_parsed(page, name), name)


def _parsed(page: bytes | str, name: str) -> "Tag":
    from bs4 import BeautifulSoup

    check_limit(len(page), MOST_UNPACKED, f"bytes of markup in {name}")
    return BeautifulSoup(page, "lxml")


def _content(soup: "Tag") -> "Tag":
    """What a browser shows of the puzzle. An article that has most of the text is all of it."""
    for tag in soup.find_all([*_FURNITURE, *_STRUCK_OUT]):
        tag.extract()
    for lettered in soup.select("ol[type=a i]"):
        for at, entry in enumerate(lettered.find_all("li", recursive=False)[:26]):
            entry.name = "p"
            entry.insert(0, f"({chr(ord(str(lettered['type'])) + at)}) ")
    for table in soup.find_all("table"):
        cells = table.select("tr + tr > td:not(:first-child), thead + tbody td:not(:first-child)")
        if len(cells) > 3 and not any(cell.get_text(strip=True) for cell in cells):  # A grid to be filled in.
            table.extract()
    for quote in soup.find_all("blockquote"):
        quote.name = "div"
    main = soup.find("main") or soup
    most = _MOST_OF_IT * len(main.get_text(strip=True))
    articles = main.find_all("article", limit=_MOST_ARTICLES)
    return next((x for x in articles if len(x.get_text(strip=True)) > most), main)


def _as_markdown(soup: "Tag", name: str) -> str:
    """Markdown keeps the numbers of lists and the cells of tables."""
    from markdownify import MarkdownConverter

    converter = MarkdownConverter(
        convert=_BLOCKS.split(), heading_style="atx", bullets="-", escape_asterisks=False, escape_underscores=False,
        table_infer_header=True, wrap=True, wrap_width=None,
    )  # fmt: skip
    if not (text := converter.convert_soup(_content(soup)).strip()):
        raise PuzzleError(f"{name} has no text. It may hold only a picture or a scan.", TYPE_IT)
    return re.sub(r"\n{3,}", "\n\n", re.sub(r" +\n", "\n", text)) + "\n"
