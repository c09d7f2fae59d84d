import json
import os
import subprocess
import sys

import pytest

from tests.samples import VERSION_1, sample
from zebra_reason.reading.sources import bundled_text
from zebra_reason.views.exports.export import FORMATS, export


def test_a_saved_trace_exports_as_its_puzzle_does(run, tmp_path):
    assert run("export", "einstein", "-o", saved := tmp_path / "saved.json").exit_code == 0
    for suffix in FORMATS:
        direct, again = tmp_path / f"direct{suffix}", tmp_path / f"again{suffix}"
        assert run("export", "einstein", "-o", direct).output == run("export", saved, "-o", again).output == ""
        assert direct.read_bytes() == again.read_bytes()
    assert (tmp_path / "direct.txt").read_text(encoding="utf-8") == run("solve", "einstein").stdout


def test_an_unsettled_puzzle_is_written_with_a_warning(run, tmp_path):
    result = run("export", "-", "-o", file := tmp_path / "a.md", text="house: 1, 2, 3\npet: cat, dog, owl\n1. cat == 1")
    assert (result.exit_code, result.stderr) == (1, "More than one solution fits the clues.\n")
    assert "## Solution 2" in file.read_text(encoding="utf-8")


@pytest.mark.parametrize("text", ["Hello.", '{"version": 2}', VERSION_1.read_text(encoding="utf-8")[:900]], ids=len)
def test_a_failed_export_leaves_the_file_as_it_was(run, tmp_path, text):
    (file := tmp_path / "a.html").write_text("old")
    assert run("export", "-", "-o", file, text=text).exit_code == 2
    assert file.read_text() == "old"


def test_the_input_is_never_overwritten(run, tmp_path):
    (source := tmp_path / "a.txt").write_text(text := bundled_text("einstein"), encoding="utf-8")
    os.link(source, alias := tmp_path / "b.txt")
    for output in (source, alias):
        result = run("export", source, "-o", output)
        assert (result.exit_code, "is the input itself" in result.stderr) == (2, True)
    with source.open() as file:
        command = [sys.executable, "-m", "zebra_reason", "export", "-", "-o", source]
        assert b"is the input itself" in subprocess.run(command, stdin=file, capture_output=True).stderr
    assert source.read_text(encoding="utf-8") == text


def test_verify_ends_by_what_it_finds(run, tmp_path):
    export(sample("contradictory"), file := tmp_path / "a.json")
    assert run("verify", file).exit_code == 0

    forged = sample("guesses").to_dict()
    del forged["steps"][18]["premises"][0]
    result = run("verify", "-", text=json.dumps(forged))
    assert (result.exit_code, result.stdout.partition(":")[0]) == (1, "Step 19 does not follow")

    result = run("verify", "einstein")
    assert (result.exit_code, "not a saved trace" in result.stderr) == (2, True)


def test_a_game_is_written_for_one_puzzle_or_a_set_and_only_if_it_can_be_won(run, tmp_path):
    file = tmp_path / "game.html"
    result = run(
        "export", "-", "--as", "game", "-o", file, text="name: Ann, Bo, Cy\npet: cat, dog, hen\nAnn has the cat."
    )
    assert (result.exit_code, "cannot be played" in result.stderr, file.exists()) == (1, True, False)
    for command, count in ((["export", "three-friends"], 1), (["generate", "--count", 2], 2)):
        assert run(*command, "--as", "Game", "-o", file).exit_code == 0
        assert file.read_text(encoding="utf-8").count("<template data-game") == count
    for rest in ([], ["-o", tmp_path / "game.txt"]):
        assert run("generate", "--as", "game", *rest).exit_code == 2
