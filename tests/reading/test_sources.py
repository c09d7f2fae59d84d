import gzip
import io
import random
import sys
import zipfile

import pytest

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.reading import decoding
from zebra_reason.reading.sources import bundled_names, bundled_puzzles, bundled_text, load, source_text
from zebra_reason.solving.solver import solve
from zebra_reason.trace.storage import trace_to_json

WESTERN = [
    "name: Zoë, René\npet: cat, dog\nZoë has the cat.",
    "Name: Jörg, Björn\nTier: Hund, Möwe\nJörg hat die Möwe.",
    "name: Ann, Bob\nprice: £1, £2\nAnn didn’t pay £1.",
    "price: €2, €4\nname: Zoë, Bië\nZoë paid €2.",
    "drink: café, tea\nname: Ann, Bob\nAnn = tea",
]
CHINESE = [
    "人: 小明, 小红\n宠物: 猫, 狗\n小明养猫。",
    "手机：iPhone、华为、小米\n姓名：张三、李四、王五\n1. 张三用iPhone。\n2. 李四不用小米。\n谁用华为？",
]
TRADITIONAL = [
    "人: 小明, 小紅\n寵物: 貓, 狗\n小明養貓。",
    "姓名：張三、李四\n飲料：咖啡、紅茶\n1. 張三不喝紅茶。\n誰喝咖啡？",
]
KOREAN = ["이름: 민수, 지아\n동물: 개, 새\n민수는 개를 키운다.", "a: 개, 새\nb: 1, 2\n개 == 1"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (text, encoding)
        for texts, legacy in (
            (WESTERN, "cp1252"),
            (CHINESE + TRADITIONAL, "gbk"),
            (TRADITIONAL, "cp950"),
            (KOREAN, "cp949"),
        )
        for text in texts
        for encoding in ("utf-8", "utf-8-sig", "utf-16", legacy)
    ],
)
def test_short_files_open_in_each_encoding(tmp_path, text, encoding):
    (tmp_path / "puzzle.txt").write_bytes(text.encode(encoding))
    assert source_text(tmp_path / "puzzle.txt") == text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b" \r\n\t\n", "is empty"),
        (b"\xef\xbb\xbf", "is empty"),
        (b"\x7fELF\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), "is not text"),
        (gzip.compress(b"pet: cat, dog" * 50, mtime=0), "is not text"),
        (bytes(1000), "is not text"),
        *((random.Random(seed).randbytes(4096), "is not text") for seed in range(3)),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_what_is_not_a_text_is_refused(tmp_path, content, message):
    (tmp_path / "puzzle.txt").write_bytes(content)
    with pytest.raises(PuzzleError, match=f"“puzzle.txt” {message}"):
        load(tmp_path / "puzzle.txt")


def zipped(name, content):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"\x89PNG\r\n\x1a\n", "a picture or a scan"),
        (zipped("mimetype", "application/vnd.oasis.opendocument.text"), "an OpenDocument file"),
        (rb"{\rtf1\ansi pet: cat, dog\par}", "a rich text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_document_is_refused_by_the_name_of_its_format(tmp_path, content, kind):
    (tmp_path / "puzzle").write_bytes(content)
    with pytest.raises(PuzzleError, match=f"“puzzle” is {kind}.*not plain text"):
        load(tmp_path / "puzzle")


def test_a_huge_file_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(decoding, "MAX_FILE_BYTES", 10**6)
    (tmp_path / "puzzle.txt").write_bytes(b"a" * (10**6 + 1))
    with pytest.raises(PuzzleError, match="larger than 1 MB"):
        load(tmp_path / "puzzle.txt")


def test_a_missing_file_suggests_a_neighbour_or_a_bundled_name(tmp_path):
    (tmp_path / "houses.txt").touch()
    with pytest.raises(PuzzleError, match=r"Did you mean “houses\.txt”"):
        load(tmp_path / "hoses.txt")
    with pytest.raises(PuzzleError, match="Did you mean “einstein”"):
        load("einstien")
    with pytest.raises(PuzzleError, match="Check its name and its folder"):
        load(tmp_path / "nowhere" / "qqq")


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(PuzzleError, match="cannot be opened"):
        load(tmp_path)


def test_a_file_comes_before_a_bundled_name_but_a_folder_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "einstein").write_text("mine")
    (tmp_path / "zebra").mkdir()
    assert source_text("einstein") == "mine"
    assert source_text("zebra") == bundled_text("zebra")


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(bundled_text("einstein").encode("utf-16"))))
    assert load("-") == load("einstein")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_saved_trace_is_known_by_its_content(tmp_path, encoding):
    trace = solve(load("einstein"))
    (tmp_path / "saved").write_text(trace_to_json(trace), encoding=encoding)
    assert load(tmp_path / "saved").steps == trace.steps


def test_every_bundled_puzzle_has_a_title():
    assert {"einstein", "zebra"} <= set(bundled_names())
    assert all(puzzle.title for puzzle in bundled_puzzles().values())
