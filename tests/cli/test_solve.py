import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from zebra_reason.puzzle import limits
from zebra_reason.reading import sources
from zebra_reason.reading.sources import bundled_names, load
from zebra_reason.solving.solver import solve
from zebra_reason.trace.storage import trace_from_json, trace_to_json

CATEGORIES = "house: 1, 2, 3\nname: Ann, Bob, Cy\npet: cat, dog, fish\n\n"
SOLVED = CATEGORIES + "1. Ann == 1\n2. Bob == 2\n3. cat == Cy\n4. dog < fish\n"
AMBIGUOUS = CATEGORIES + "1. Ann == 1\n2. Bob == 2\n3. cat == Cy\n"
CONTRADICTORY = CATEGORIES + "1. Ann == 1\n2. cat == Cy\n3. Bob == 1\n"
INCOMPLETE = AMBIGUOUS + "4. Ann walks the dog whenever it rains.\n"


def said(result):
    return " ".join(result.stdout.split())


def test_the_fish_riddle(run):
    result = run("solve", "einstein")
    assert (result.exit_code, result.stderr) == (0, "")
    trace, proof = solve(load("einstein")), run("solve", "einstein", "--proof")
    assert all(x.text in said(result) for chapter in trace.chapters for x in chapter.telling)
    assert "(step " not in said(result) and "solve --proof" in said(result)
    assert all(step.text in said(proof) for step in trace.steps)
    assert "Who has the fish? German" in said(result)
    assert "Grade: medium." in said(result)


def test_quiet_keeps_the_table_and_leaves_out_the_steps(run):
    result = run("solve", "-", "--quiet", text=SOLVED)
    assert "│ pet │ dog │ fish │ cat │" in said(result)
    assert "Chapter" not in result.stdout


def test_brief_gives_a_paragraph_a_chapter(run):
    result, trace = run("solve", "einstein", "--brief"), solve(load("einstein"))
    assert all(f"{chapter.title} {chapter.summary}" in said(result) for chapter in trace.chapters)
    assert "(step " not in said(result)
    assert len(result.stdout.split()) <= 460


def test_an_unsolved_puzzle_has_no_grade(run):
    assert ["Grade" in run("solve", "-", text=text).stdout for text in (SOLVED, AMBIGUOUS)] == [True, False]


@pytest.mark.parametrize(
    ("text", "status", "exit_code", "words"),
    [
        (SOLVED, "solved", 0, "this is the only solution"),
        (AMBIGUOUS + "Who has the cat?", "answered", 0, "Still open: pet (1, 2)."),
        (AMBIGUOUS, "ambiguous", 1, "These two differ in pet (1, 2)."),
        (CONTRADICTORY, "contradictory", 1, "clues 1 and 3 cannot both hold"),
        (INCOMPLETE, "incomplete", 1, "Set aside ! “Ann walks the dog whenever it rains.”"),
    ],
)
def test_each_status(run, text, status, exit_code, words):
    as_text, as_json = run("solve", "-", text=text), run("solve", "-", "--json", text=text)
    assert as_text.exit_code == as_json.exit_code == exit_code
    assert words in said(as_text)
    assert json.loads(as_json.stdout)["status"] == status


def test_a_sentence_set_aside_is_a_warning_too(run):
    assert run("solve", "-", "--json", text=INCOMPLETE).stderr == "Warning: 1 sentence was set aside.\n"


def test_all_lists_every_solution(run):
    text = CATEGORIES + "1. Ann == 1\n2. Bob == 2\n"
    result = run("solve", "-", "--all", text=text)
    assert "Solution 6" in result.stdout
    assert said(result).endswith("6 solutions fit the clues.")
    data = json.loads(run("solve", "-", "--all", "--json", text=text).stdout)
    assert len({str(table) for table in data["solutions"]}) == 6
    assert data["solutions_complete"]


def test_all_states_its_cap(run):
    result = run("solve", "-", "--all", text=CATEGORIES.strip() + "\ndrink: tea, milk, juice\n\n1. Ann != 1\n")
    assert "Solution 100\n" in result.stdout
    assert said(result).endswith("The list stops at 100 solutions; there are more.")


def test_a_saved_trace_is_shown_as_it_was_saved(run):
    trace = solve(load("einstein"))
    saved = trace_to_json(replace(trace, steps=(replace(trace.steps[0], text="In my own words."), *trace.steps[1:])))
    assert "In my own words." in run("solve", "-", "--proof", text=saved).stdout
    assert "In my own words." in run("solve", "-", "--proof", "--language", "en", text=saved).stdout
    german = trace_from_json(run("solve", "-", "--language", "de", "--json", text=saved).stdout)
    assert german.steps == solve(trace.puzzle, language="de").steps


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["einstien"], "Did you mean “einstein”?"),
        (["-"], "The input is empty."),
        (["einstein", "--language", "xx"], "There is no language “xx”."),
        (["einstein", "--time-limit", "0"], "above zero"),
        (["einstein", "--time-limit", "nan"], "above zero"),
        (["\x1b[2J"], "There is no file “�[2J”."),
    ],
)
def test_bad_input_gets_a_message_and_status_2(run, arguments, message):
    result = run("solve", *arguments, text="")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize(("slow_part", "status"), [("from_text", "incomplete"), ("source_text", "solved")])
def test_reading_counts_against_the_time_limit_but_waiting_for_the_text_does_not(run, monkeypatch, slow_part, status):
    work, clock = getattr(sources, slow_part), SimpleNamespace(monotonic=lambda: 0.0)

    def slowly(*arguments):
        result = work(*arguments)
        clock.monotonic = lambda: 5.0
        return result

    monkeypatch.setattr(limits, "time", clock)
    monkeypatch.setattr(sources, slow_part, slowly)
    assert json.loads(run("solve", "einstein", "--json", "--time-limit", "5").stdout)["status"] == status


def test_why_shows_only_the_steps_and_clues_behind_a_mark(run):
    result = run("why", "-", "Ann = 1", text=SOLVED)
    assert result.exit_code == 0
    assert "Ann == 1" in result.stdout
    assert "Bob" not in result.stdout
    excerpt = json.loads(run("why", "-", "Ann != 1", "--json", text=SOLVED).stdout)
    assert (excerpt["status"], [step["clues"] for step in excerpt["steps"]]) == ("excerpt", [["1"]])


def test_why_refuses_an_unknown_item(run):
    result = run("why", "einstein", "Britt = red")
    assert result.exit_code == 2
    assert "Did you mean “Brit”?" in result.stderr


def test_what_read_prints_solves_to_the_same_result(run):
    again = run("solve", "-", "--json", text=run("read", "einstein").stdout)
    assert trace_from_json(again.stdout).solution == solve(load("einstein")).solution


def test_list_names_every_bundled_puzzle(run):
    listed = run("list").stdout
    assert all(f"│ {name} " in listed for name in bundled_names())
    assert "5 × 5" in listed
