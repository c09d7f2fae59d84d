"""The independent auditor's verdict on samples of the corpus. docs/figures.md has the figures for all of it."""

import json

import pytest

from zebra_reason import read, solve


@pytest.fixture(scope="module")
def audited(shared, auditor):
    def audit(name, every=1):
        lines = (shared / "corpus" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()[::every]
        records = list(map(json.loads, lines))
        return auditor.audit([solve(read(r["text"])).to_dict() | {"id": r["id"]} for r in records], records)

    return audit


@pytest.mark.parametrize(("name", "every"), [("classics", 1), ("small", 1), ("notation", 3), ("bbeh", 6)])
def test_every_puzzle_is_right(audited, name, every):
    report = audited(name, every)
    assert report["right"] == report["puzzles"], report


def test_no_trap_gets_a_false_verdict_and_most_are_right(audited):
    report = audited("misread")
    assert report["wrong"] == report["misjudged"] == report["invalid"] == []
    assert report["right"] >= 30, report


def test_house_puzzles_are_right_and_easy_to_follow(audited):
    report = audited("zebralogic")
    assert report["right"] == report["puzzles"], report
    assert report["without_guess"] >= 0.82
    limits = {
        "steps_per_item": 2.5, "steps_per_guess": 9, "idle_steps": 0.01, "most_clues": 3,
        "premises_mean": 2.1, "premises_p95": 5, "premises_max": 10,
        "wait": 3, "guesses_where_needed": 2.4, "items_per_chapter": 6,
    }  # fmt: skip
    assert report["items_per_chapter"] >= 2
    assert {figure: report[figure] for figure, limit in limits.items() if report[figure] > limit} == {}


@pytest.mark.parametrize(("name", "share"), [("gridpuzzle", 0.97), ("multizebra", 0.95), ("wild", 0.66)])
def test_no_puzzle_is_wrong_and_most_are_right(audited, name, share):
    report = audited(name)
    assert report["wrong"] == report["invalid"] == []
    assert report["right"] >= share * report["puzzles"], report
    assert report["wait"] <= 3
