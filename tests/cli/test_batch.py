import json
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from zebra_reason.batching import batch

PUZZLE = "house: 1, 2\npet: cat, dog\n\n1. cat == 1\n"


def line(id, text=PUZZLE):
    return json.dumps({"id": id, "text": text}) + "\n"


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def test_each_line_gets_its_trace_in_order(run, tmp_path):
    (tmp_path / "in.jsonl").write_text("".join(map(line, range(30))), encoding="utf-8-sig", newline="\r\n")
    result = run("batch", tmp_path / "in.jsonl", "-o", tmp_path / "out.jsonl", "--jobs", 3)
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", "30 solved\n")
    traces = records((tmp_path / "out.jsonl").read_text())
    assert [trace["id"] for trace in traces] == list(range(30))
    assert traces[-1]["solution"] == [["1", "cat"], ["2", "dog"]]


def test_a_bad_line_costs_only_itself(run):
    bad = [b"{oops", b"[1]", b'{"id": "a", "text": 3}', b'{"text": "\xff"}', b"[" * 10**5, line("b", "").encode()]
    result = run("batch", "-", text=b"\n".join([*bad, line("good").encode()]))
    *failed, good = records(result.stdout)
    assert (result.exit_code, good["id"], good["status"]) == (0, "good", "solved")
    assert [record["id"] for record in failed] == [1, 2, "a", 4, 5, "b"]
    assert all(record.keys() == {"id", "status", "error"} and record["status"] == "unreadable" for record in failed)
    assert "not in UTF-8" in failed[3]["error"]


def test_a_fault_of_ours_costs_only_its_line(monkeypatch):
    monkeypatch.setattr(batch, "read", lambda *_, **__: 1 / 0)
    assert "ZeroDivisionError" in json.loads(batch._answer((1, line("a")), None, 1).json)["error"]


def test_a_worker_that_runs_out_of_time_costs_only_its_line(monkeypatch):
    monkeypatch.setattr(batch, "GRACE", -0.999)
    (outcome,) = batch.batch([line("a")], time_limit=1)
    assert json.loads(outcome.json) == {
        "id": "a", "status": "unreadable", "error": "Time ran out. Allow more with --time-limit."
    }  # fmt: skip


@pytest.mark.parametrize("id", ["NaN", "1e999", '{"a": [-Infinity]}'])
def test_an_id_that_json_cannot_hold_gives_way_to_the_number_of_its_line(run, id):
    result = run("batch", "-", text=f'{{"id": {id}, "text": {json.dumps(PUZZLE)}}}')
    record = json.loads(result.stdout, parse_constant=pytest.fail)
    assert (record["id"], record["status"]) == (1, "unreadable")
    assert "id is not one that JSON can hold" in record["error"]


@pytest.mark.skipif(os.name != "posix", reason="limits the size of a file")
def test_a_full_disk_leaves_whole_lines(tmp_path):
    import resource

    source, output = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    source.write_text("".join(map(line, range(30))))
    result = subprocess.run(
        [sys.executable, "-B", "-m", "zebra_reason", "batch", source, "-o", output],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5_000, 5_000)),
        capture_output=True,
        text=True,
    )
    ids = [record["id"] for record in records(output.read_text())]
    assert ids
    assert (result.returncode, ids) == (2, list(range(len(ids))))
    assert "cannot be written: File too large. The lines so far are whole." in result.stderr


def test_the_input_is_never_overwritten(run, tmp_path):
    (tmp_path / "in.jsonl").write_text(line(1))
    (tmp_path / "twin.jsonl").hardlink_to(tmp_path / "in.jsonl")
    for output in ("in.jsonl", "twin.jsonl"):
        result = run("batch", tmp_path / "in.jsonl", "-o", tmp_path / output)
        assert result.exit_code == 2
        assert "is the input" in result.stderr
    assert (tmp_path / "in.jsonl").read_text() == line(1)


@pytest.mark.parametrize(("source", "message"), [("missing.jsonl", "There is no file"), ("wide.jsonl", "UTF-16")])
def test_unusable_input_leaves_the_output_alone(run, tmp_path, source, message):
    (tmp_path / "wide.jsonl").write_text(line(1), encoding="utf-16")
    (tmp_path / "out.jsonl").write_text("earlier")
    result = run("batch", tmp_path / source, "-o", tmp_path / "out.jsonl")
    assert (result.exit_code, (tmp_path / "out.jsonl").read_text()) == (2, "earlier")
    assert message in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="sends a signal to a process group")
def test_an_interrupted_run_keeps_what_it_finished(tmp_path):
    source, output = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    source.write_text("".join(map(line, range(100_000))))
    command = [sys.executable, "-m", "zebra_reason", "batch", source, "-o", output]
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A shell's background job ignores it.
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=heeding) as process:
        while process.poll() is None and not (output.exists() and output.stat().st_size > 10_000):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)
    ids = [record["id"] for record in records(output.read_text())]
    assert ids == list(range(len(ids)))
    assert 0 < len(ids) < 100_000
