"""From the bytes of a file to its text."""

import re

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import MAX_TEXT_BYTES

MAX_FILE_BYTES = 16 * MAX_TEXT_BYTES  # A saved trace is much longer than its puzzle.
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_ENCODINGS = [*_UNICODE, "cp1252", "gb18030", "big5hkscs", "cp949"]
"""What Windows saves in for these languages. With Mac Roman or a DOS page, short Western files are mistaken for it."""
_DOCUMENTS = {
    "a PDF": rb"%PDF-",
    "a Word document (.docx)": rb"PK\x03\x04.*word/",
    "an OpenDocument file (.odt)": rb"PK\x03\x04.*opendocument",
    "an old Office document (.doc)": rb"\xd0\xcf\x11\xe0",
    "a rich text file (.rtf)": rb"\{\\rtf",
    "a web page (HTML)": rb"(?i:(?:\xef\xbb\xbf)?(?:\s|<[!?][^>]*>)*+<(?:html|head|meta|title|body|div|h1|p)[\s>])",
    "a web page (MHTML)": rb"From: <Saved by|MIME-Version:",
}
"""How each begins. Only its reader can tell which part of such a document is the puzzle."""
_OPENING = 20_000


def decoded(data: bytes, name: str) -> str:
    from chardet import detect

    check_is_plain(data, name)
    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError(f"{name} is larger than {MAX_FILE_BYTES // 10**6} MB.", "Give one puzzle or one trace.")
    encoding = detect(data, include_encodings=_ENCODINGS, compat_names=False, max_bytes=MAX_FILE_BYTES)["encoding"]
    if encoding is None or "\0" in (text := data.decode(encoding, errors="replace")):
        raise PuzzleError(f"{name} is not text.", "Save it as plain text, in UTF-8.")
    return text


def check_is_plain(data: bytes, name: str) -> None:
    for kind, opening in _DOCUMENTS.items():
        if re.match(opening, data[:_OPENING], re.DOTALL):
            raise PuzzleError(f"{name} is {kind}, not plain text.", "Open it, and copy the puzzle's text out of it.")
