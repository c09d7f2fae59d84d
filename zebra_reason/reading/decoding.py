"""From the bytes of a file to its text."""

import re
from collections.abc import Callable
from typing import NamedTuple

from zebra_reason.puzzle.errors import OutOfTime, PuzzleError, TooLarge
from zebra_reason.puzzle.limits import MAX_TEXT_BYTES
from zebra_reason.reading import documents

MAX_FILE_BYTES = 16 * MAX_TEXT_BYTES  # A saved trace is much longer than its puzzle.
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_ENCODINGS = [*_UNICODE, "cp1252", "gb18030", "big5hkscs", "cp949"]
"""What Windows saves in for these languages. With Mac Roman or a DOS page, short Western files are mistaken for it."""


class Document(NamedTuple):
    """A format that is not plain text: how its files begin, and what takes their text, if anything does."""

    name: str
    opening: bytes
    text: Callable[[bytes, str], str] | None = None


_HTML = rb"(?i:(?:\xef\xbb\xbf)?(?:\s|<[!?][^>]*>)*+<(?:html|head|meta|title|body|div|h1|p)[\s>])"
_DOCUMENTS = (
    Document("a PDF", rb"%PDF-", documents.of_pdf),
    Document("a Word document (.docx)", rb"PK\x03\x04.*word/", documents.of_word_file),
    Document("a web page (HTML)", _HTML, documents.of_web_page),
    Document("a web page (MHTML)", rb"From: <Saved by|MIME-Version:", documents.of_web_archive),
    Document("an OpenDocument file (.odt)", rb"PK\x03\x04.*opendocument"),
    Document("an old Office document (.doc)", rb"\xd0\xcf\x11\xe0"),
    Document("a rich text file (.rtf)", rb"\{\\rtf"),
    Document("a picture or a scan", rb"\x89PNG|\xff\xd8\xff|II\*\x00|MM\x00\*|GIF8[79]a"),
)
_OPENING = 20_000
_COPY_IT = "Open it, and copy or type the puzzle's text out of it."


def decoded(data: bytes, name: str) -> str:
    from chardet import detect

    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError(f"{name} is larger than {MAX_FILE_BYTES // 10**6} MB.", "Give one puzzle or one trace.")
    if (found := document(data)) and found.text:
        try:
            return found.text(data, name)
        except (OutOfTime, MemoryError, RecursionError):
            raise TooLarge(f"{name} is too intricate to be read quickly.", _COPY_IT) from None
        except PuzzleError:
            raise
        except Exception:  # These libraries raise whatever a damaged file leads them to.
            raise PuzzleError(f"{name} is {found.name} that is damaged, locked or too large.", _COPY_IT) from None
    check_is_plain(data, name)
    encoding = detect(data, include_encodings=_ENCODINGS, compat_names=False, max_bytes=MAX_FILE_BYTES)["encoding"]
    if encoding is None or "\0" in (text := data.decode(encoding, errors="replace")):
        raise PuzzleError(f"{name} is not text.", "Save it as plain text, in UTF-8.")
    return text


def document(data: bytes) -> Document | None:
    return next((x for x in _DOCUMENTS if re.match(x.opening, data[:_OPENING], re.DOTALL)), None)


def check_is_plain(data: bytes, name: str) -> None:
    if found := document(data):
        raise PuzzleError(f"{name} is {found.name}, not plain text.", _COPY_IT)
