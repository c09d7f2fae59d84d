import json

from jsonschema import Draft7Validator

from scripts.make_traces import FOLDER, traces
from zebra_reason.reading.sources import bundled_names, load
from zebra_reason.trace.check import verify
from zebra_reason.trace.schema import trace_schema


def test_the_saved_traces_are_current():
    saved = {file.name: file.read_bytes().decode() for file in FOLDER.glob("[!.]*")}
    current = traces()
    stale = [name for name in saved | current if saved.get(name) != current.get(name)]
    assert not stale, "Run: python scripts/make_traces.py"


def test_each_bundled_puzzle_has_a_saved_proof_that_fits_the_schema():
    for name in bundled_names():
        file = FOLDER / f"{name}.json"
        Draft7Validator(trace_schema()).validate(json.loads(file.read_bytes()))
        assert (load(file).status.is_settled, verify(load(file))) == (True, None)
