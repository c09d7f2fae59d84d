"""The text of a PDF, a Word file or a saved web page. Each library is loaded only when it is needed."""

import logging
import re
from io import BytesIO
from itertools import groupby
from typing import cast

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_TEXT_BYTES, Deadline, check_limit

TYPE_IT = "Type the puzzle out, or have an assistant do that."
MOST_PAGES = 50
MOST_UNPACKED = 2 * MAX_TEXT_BYTES
"""The bytes of markup or of drawing commands. Pictures are never unpacked."""
_SECONDS = 10
_FURNITURE = ["script", "style", "template", "noscript", "svg", "nav", "footer", "aside", "button", "select", "head"]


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

    parts = (x for x in ZipFile(BytesIO(data)).infolist() if not x.filename.startswith("word/media/"))
    check_limit(sum(part.file_size for part in parts), MOST_UNPACKED, f"bytes that {name} unpacks to")
    return of_web_page(convert_to_html(BytesIO(data), convert_image=lambda _: []).value, name)


def of_web_archive(data: bytes, name: str) -> str:
    from email import message_from_bytes

    page = next(x for x in message_from_bytes(data).walk() if x.get_content_type() == "text/html")
    return of_web_page(cast(bytes, page.get_payload(decode=True)), name)


def of_web_page(page: bytes | str, name: str) -> str:
    """As Markdown, which keeps the numbers of its lists and the cells of its tables."""
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    check_limit(len(page), MOST_UNPACKED, f"bytes of markup in {name}")
    soup = BeautifulSoup(page, "html.parser")
    for tag in soup.find_all(_FURNITURE):
        tag.extract()
    main = max(soup.find_all("article") or soup.find_all("main"), key=lambda tag: len(tag.get_text()), default=soup)
    plain = [
        "h1",
        "h2",
        "h3",
        "h4",
        "p",
        "div",
        "section",
        "br",
        "ol",
        "ul",
        "li",
        "table",
        "tr",
        "th",
        "td",
        "dt",
        "dd",
    ]
    converter = MarkdownConverter(
        convert=plain, heading_style="atx", bullets="-", escape_asterisks=False, escape_underscores=False,
        table_infer_header=True, wrap=True, wrap_width=None,
    )  # fmt: skip
    if not (text := converter.convert_soup(main).strip()):
        raise PuzzleError(f"{name} has no text. It may hold only a picture or a scan.", TYPE_IT)
    return re.sub(r"\n{3,}", "\n\n", re.sub(r" +\n", "\n", text)) + "\n"
