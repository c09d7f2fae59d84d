import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from tests.samples import SAMPLES, VERSION_1, sample
from zebra_reason.batching.batch import batch
from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Question
from zebra_reason.trace.check import verify
from zebra_reason.trace.schema import trace_schema
from zebra_reason.trace.storage import trace_from_json, trace_to_json
from zebra_reason.trace.whole import Trace
from zebra_reason.views.exports.export import FORMATS

MINIMAL = """{"version": 1, "status": "solved", "grade": "easy",
 "puzzle": {
  "categories": [{"name": "floor", "items": ["1", "2"]}, {"name": "pet", "items": ["owl", "ant"]}],
  "clues": [{"id": "1", "text": "The owl lives at the top.", "logic": "'pet:owl' == 2"}]},
 "steps": [
  {"id": 1, "kind": "deduce", "technique": "my-own", "depth": 0, "clues": ["1"], "premises": [],
   "marks": [["pet:owl", "floor:2", true], ["pet:ant", "floor:1", true]], "text": "The owl is above the ant."}],
 "solution": [["1", "ant"], ["2", "owl"]],
 "answers": [{"question": "Where is the ant?", "answer": "1", "mark": ["pet:ant", "floor:1", true]}]}"""


@pytest.mark.parametrize("name", SAMPLES)
def test_a_trace_fits_the_schema_and_comes_back_the_same(name):
    text = trace_to_json(sample(name))
    Draft7Validator(trace_schema()).validate(json.loads(text))
    assert json.loads(text) == sample(name).to_dict()
    assert trace_from_json(text) == sample(name)


def test_every_line_from_batch_fits_the_schema():
    Draft7Validator.check_schema(trace_schema())
    puzzle = {"id": 7, "text": "house: 1, 2\npet: cat, dog\n1. cat == 1"}
    lines = [json.dumps(puzzle).encode(), b'{"id": "x", "text": "Hello."}', b"not JSON"]
    solved, *unreadable = (outcome.json for outcome in batch(lines, jobs=1))
    for line in (solved, *unreadable):
        Draft7Validator(trace_schema()).validate(json.loads(line))
    assert trace_from_json(solved).solution == (("1", "cat"), ("2", "dog"))
    with pytest.raises(PuzzleError, match="could not be read"):
        trace_from_json(unreadable[0])


def test_a_trace_of_version_1_opens_for_ever():
    """The fixture stands for files on users' disks, so it is never made anew."""
    text = VERSION_1.read_text(encoding="utf-8")
    trace = trace_from_json(text)
    assert (trace.status, trace.grade, len(trace.steps)) == ("solved", "expert", 36)
    assert trace.steps[17].marks == (Mark(Item("pet", "dog"), Item("house", "4"), True),)
    assert trace.puzzle.category("age").values == (7, 8, 9.5, 12)
    assert trace_from_json("\ufeff" + text.replace("\n", "\r\n")) == trace


def test_a_minimal_trace_gets_its_places_and_questions():
    trace = trace_from_json(MINIMAL)
    assert [category.kind for category in trace.puzzle.categories] == [Kind.FLOOR, Kind.PET]
    assert trace.puzzle.questions == (Question("Where is the ant?", Item("pet", "ant"), "floor"),)
    assert verify(trace) is None
    assert all("above the ant" in write(trace) for write in FORMATS.values())
    assert trace_from_json(MINIMAL.replace("floor", "shelf")).puzzle.rows.kind is Kind.POSITION


def test_the_example_in_the_manual_is_a_proof():
    manual = (Path(__file__).parents[2] / "docs" / "trace-format.md").read_text(encoding="utf-8")
    assert verify(trace_from_json(manual.split("```json")[1].split("```")[0])) is None


def test_fields_and_kinds_from_a_later_release_are_passed_over():
    later = MINIMAL.replace('"name": "pet",', '"name": "pet", "kind": "mascot", "icon": 1,').replace(
        "{", '{"x": [],', 1
    )
    assert trace_from_json(later).puzzle.category("pet").kind is Kind.OTHER


def test_a_trace_that_is_cut_anywhere_says_so():
    for length in range(1, len(MINIMAL)):
        with pytest.raises(PuzzleError, match="cut short"):
            trace_from_json(MINIMAL[:length])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 3, "status": 5', "newer version"),
        ('"version": 1', '"version": true', "version must be integer"),
        ('"version": 1,', "", "no “version”"),
        ('"grade": "easy",', "", "must contain .*grade"),
        ('"grade": "easy",', '"grade": "easy"', "Line 2: .* not valid JSON"),
        ('"solved"', '"ambiguous"', "must contain .*examples"),
        ('"depth": 0', '"depth": "0"', r"steps\[0\].depth must be integer"),
        ('"depth": 0', '"depth": 99999999', "depth must be smaller"),
        ('"depth": 0', '"depth": 1' + "0" * 5000, "too long"),
        ('"depth": 0', '"depth": ' + "[" * 200_000, "nested too deeply"),
        ('"clues": ["1"]', '"clues": ["9"]', "in step 1, there is no clue “9”"),
        ('"pet:owl", "floor:2"', '"pet:elk", "floor:2"', "in step 1, there is no item “pet:elk”"),
        ('"pet:owl", "floor:2"', '"pet:owl", "pet:ant"', "joins two items of “pet”"),
        ('"deduce"', '"assume"', "marks must contain"),
        ("'pet:owl' == 2", "open('x')", "in clue “1”, .* not in the notation"),
        ('["owl", "ant"]', '["owl"]', "but there are 2 rows"),
        ('["1", "2"]', '["1", "2"], "values": [1, NaN]', "not a number"),
        ('["1", "2"]', '["1", "2"], "unit": "{0.__class__}"', "unit must match"),
        ('["2", "owl"]', '["2"]', "in the solution, there must be 2 rows of 2 cells"),
        ('["2", "owl"]', '["2", "elk"]', "in the solution, there is no item"),
        ('"answers"', '"clash": ["9"], "answers"', "in the clash, there is no clue"),
        (MINIMAL, f"{MINIMAL}\n{MINIMAL}", "more than one"),
        (MINIMAL, "[]", "not a trace"),
    ],
    ids=lambda text: text[:24],
)
def test_a_damaged_trace_gets_a_message_with_the_cause(old, new, message):
    with pytest.raises(PuzzleError, match=message):
        trace_from_json(MINIMAL.replace(old, new, 1))


def places_in(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


ODD_VALUES = [
    None,
    True,
    0,
    -1,
    2,
    2.0,
    1e300,
    "",
    " ",
    "{",
    "\ud800",
    "1",
    "pet",
    "pet:cat",
    "backtrack",
    "seat",
    [],
    {},
]


@settings(max_examples=150)
@given(st.sampled_from(["small", "ambiguous", "contradictory", "incomplete"]), st.randoms(use_true_random=True))
def test_whatever_opens_can_be_checked_and_shown(name, chance):
    data = sample(name).to_dict()
    holder, key = chance.choice(list(places_in(data)))
    if chance.random() < 0.25:
        del holder[key]
    else:
        holder[key] = chance.choice(ODD_VALUES)
    try:
        trace = Trace.from_dict(data)
        verify(trace)
        texts = [trace._repr_html_(), *(write(trace) for write in FORMATS.values())]
    except PuzzleError as error:
        assert error.suggestion
    else:
        assert all(texts)
        Draft7Validator(trace_schema()).validate(data)


def test_solving_imports_neither_the_validator_nor_the_templates():
    code = "import sys; from zebra_reason.cli import app; app(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code, "solve", "einstein", "--json"], text=True)
    assert {"zebra_reason.trace.storage"} == {"zebra_reason.trace.storage", "fastjsonschema", "jinja2"} & {
        *output.split()
    }
