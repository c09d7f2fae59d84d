"""What users wrote or saved for the first release, and every later one must open. The samples are never changed."""

from pathlib import Path

from zebra_reason import generate_set, read, solve, verify

FOLDER = Path(__file__).parent / "released"


def sample(name):
    return (FOLDER / name).read_text(encoding="utf-8")


def test_a_models_reply_opens_whole():
    puzzle = read(sample("reply-puzzle.txt"), reply=sample("reply.txt"))
    assert (puzzle.title, puzzle.set_aside, [doubt.clue for doubt in puzzle.doubts]) == ("The allotments", (), ["5"])
    assert [group.name for group in puzzle.groups] == ["the sisters"]
    trace = solve(puzzle)
    assert (trace.status, trace.answers[0].answer, verify(trace)) == ("solved", "Hanna", None)
    assert [[*row[:4]] for row in trace.solution] == [
        ["1", "Greta", "beans", "£4"],
        ["2", "Mr Ito", "beans", "£9"],
        ["3", "Hanna", "leeks", "£6"],
    ]
    assert [row[4] for row in trace.solution] == [("rake",), ("hoe",), ()]
    assert any("pays £" in step.text for step in trace.steps)


def test_a_theme_file_opens_whole():
    made = list(generate_set(12, seed=1, own=sample("theme.toml")))
    puzzle = made[0].puzzle
    assert (puzzle.title, puzzle.story) == ("The regatta", "Four skippers, 4 in all, each sail a boat of their own.")
    assert [category.name for category in puzzle.categories] == ["length", "skipper", "home port", "drink"]
    assert (puzzle.rows.items, puzzle.rows.values) == (("dinghy", "sloop", "ketch", "schooner"), (1, 2, 3, 4))
    clues = " ".join(clue.text for new in made for clue in new.puzzle.clues)
    for words in ("sails from", "skipper from", "one of the northern ports", "steers the", " boat than ", " sizes "):
        assert words in clues
    assert any("hails from" in step.text for new in made for step in new.trace.steps)
    assert all(solve(read(new.text)).solution == new.trace.solution for new in made[:3])
