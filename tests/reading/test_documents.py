"""Puzzles in Word files, PDFs and saved web pages."""

import io
import random
import zipfile
import zlib
from contextlib import suppress
from email.message import EmailMessage

import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from zebra_reason import PuzzleError, read, solve
from zebra_reason.reading.decoding import decoded
from zebra_reason.reading.documents import MOST_PAGES, MOST_UNPACKED

LINES = ["name: Ann, Ben, Zoë", "pet: cat, dog, fish", "1. Ann has the cat.", "2. Ben does not have the dog."]
PAGE = """<!-- saved from a browser -->
<!DOCTYPE html><HTML lang=en><head><meta charset=windows-1252><title>Blog</title><style>p {color: red}</style></head>
<nav><ul><li>Home<li>About</ul></nav><main><h1>Pets</h1>
<table><tr><td>name</td><td>Ann, Ben, Zoë</td></tr><tr><td>pet</td><td>cat, dog, fish</td></tr></table>
<ol><li>Ann has
the <b>cat</b>.</li><li>Ben does <a href=x>not</a> have the dog.</li></ol><script>Ben = dog</script></main>
<footer>Ben has the dog.</footer>""".encode("cp1252")


def named(**entries):
    return DictionaryObject({NameObject(f"/{k}"): NameObject(v) if type(v) is str else v for k, v in entries.items()})


def pdf(lines=LINES, pages=1, padding=0):
    writer, data = PdfWriter(), io.BytesIO()
    font = named(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding")
    drawn = f"BT /F 12 Tf 14 TL 50 700 Td {''.join(f'({line}) Tj T* ' for line in lines)} ET" + " " * padding
    for _ in range(pages):
        page, stream = writer.add_blank_page(600, 800), StreamObject()
        stream.set_data(drawn.encode("cp1252"))
        page[NameObject("/Resources")] = named(Font=named(F=font))
        page.replace_contents(stream.flate_encode())
    writer.write(data)
    return data.getvalue()


def word_file(lines=LINES, padding=0, main="word/document.xml"):
    body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines) + " " * padding
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(data := io.BytesIO(), "w", zlib.DEFLATED) as archive:
        kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"
        links = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
        archive.writestr("_rels/.rels", f'{links}<Relationship Id="1" Type="{kind}" Target="{main}"/></Relationships>')
        archive.writestr(main, f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>')
        style = (
            '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>'
        )
        lists = "".join(f'<w:num w:numId="{n}"><w:abstractNumId w:val="0"/></w:num>' for n in (1, 2))
        archive.writestr("word/numbering.xml", f'<w:numbering xmlns:w="{space}">{style}{lists}</w:numbering>')
    return data.getvalue()


def archive():
    message = EmailMessage()
    message["MIME-Version"] = "1.0"
    message.add_related(PAGE, "text", "html")
    return bytes(message)


FILES = {"pdf": pdf(), "docx": word_file(), "html": PAGE, "mhtml": archive()}


@pytest.mark.parametrize("kind", FILES)
def test_a_document_gives_the_puzzle_that_its_text_would(kind):
    found, plain = (solve(read(text)) for text in (decoded(FILES[kind], "it"), "\n".join(LINES)))
    assert (found.solution, found.puzzle.clues) == (plain.solution, plain.puzzle.clues)


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<head><title>Blog</title><body><ol><li>One<li>Two</ol>", "1. One 2. Two"),
        ("<p>Ben <del>never</del> sings.", "Ben sings."),
        ("<div>The puzzle, which is long.</div><article>Nice!</article>", "The puzzle, which is long. Nice!"),
        ("<div>Menu</div><article>The puzzle, which is long.</article>", "The puzzle, which is long."),
        ("<h5>Clues</h5><blockquote>One.</blockquote>Two.", "##### Clues One. Two."),
        ("<p>Fill it in.<table><tr><td><td>1<td>2<tr><td>name<td><td><tr><td>pet<td><td></table>", "Fill it in."),
        ("<ol type=A><li>Ann<li>Ben</ol>", "(A) Ann (B) Ben"),
    ],
)
def test_a_page_gives_the_words_that_a_browser_shows(page, text):
    assert decoded(f"<html>{page}".encode(), "it").split() == text.split()


def test_a_word_file_has_a_line_for_each_paragraph_and_numbers_a_list_on_after_a_break():
    entry = '</w:t></w:r><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="{}"/></w:numPr></w:pPr><w:r><w:t>{}'
    lines = [entry.format(1, "One"), "More:", entry.format(1, "Two"), "Questions:", entry.format(2, "Who?")]
    assert decoded(word_file(lines), "it") == "1. One\nMore:\n2. Two\nQuestions:\n1. Who?\n"


def test_a_word_file_may_call_its_main_part_otherwise():
    assert decoded(word_file(main="word/document2.xml"), "it") == decoded(word_file(), "it")


def test_a_table_in_a_pdf_keeps_its_columns():
    table = ["name      pet", "Ann       cat", "Ben       dog", "Zoë       fish"]
    assert read(decoded(pdf([*table, *LINES[2:]]), "it")).categories == read("\n".join(LINES)).categories


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (pdf([]), "is a scan"),
        (word_file([]), "has no text"),
        (pdf(pages=MOST_PAGES + 1), "pages in it"),
        (pdf(padding=MOST_UNPACKED), "a PDF that is damaged, locked or too large"),
        (word_file(padding=MOST_UNPACKED), "bytes that it unpacks to"),
        (b"<html>" + b" " * MOST_UNPACKED, "bytes of markup"),
        (b"<html>" + b"<div>" * 5_000 + b"Ann", "too intricate"),
        (b"%PDF-1.7\n1 0 obj", "a PDF that is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_scan_or_a_file_past_the_limits_is_refused_by_name(data, cause):
    with pytest.raises(PuzzleError, match=cause):
        decoded(data, "it")


@pytest.mark.parametrize("kind", FILES)
def test_a_damaged_document_gives_text_or_a_clear_error(kind):
    chance = random.Random(1)
    for _ in range(40):
        data = bytearray(FILES[kind])
        for _ in range(chance.randint(1, 6)):
            data[chance.randrange(16, len(data))] = chance.randrange(256)
        with suppress(PuzzleError):
            assert decoded(bytes(data[: chance.choice([None, len(data) // 2])]), "it").strip()
