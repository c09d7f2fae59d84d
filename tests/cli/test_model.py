"""`prompt`, --reply and --model. Every server here is started by the test, on loopback."""

import json
import socket
import sys

import pytest

from tests.model_server import KEY, completion, model_server, refusal
from tests.replies import DOUBTED, TEXT, reply
from zebra_reason import prompt


@pytest.fixture(autouse=True)
def server(monkeypatch, tmp_path):
    with model_server(monkeypatch, tmp_path) as server:
        yield server


@pytest.fixture
def pasted(tmp_path):
    (file := tmp_path / "reply.txt").write_text(f"Here you are:\n```json\n{reply(DOUBTED)}\n```", encoding="utf-16")
    return file


def test_prompt_prints_the_request_and_nothing_is_sent_unless_a_model_is_named(run, server, pasted):
    assert run("prompt", "-", text=TEXT).stdout == prompt(TEXT)
    run("solve", "-", text=TEXT)
    assert run("solve", "-", "--reply", pasted, text=TEXT).exit_code == 0
    assert not server.requests


@pytest.mark.parametrize(
    "command", [["solve"], ["solve", "--json"], ["watch"], ["why", "Pia = hen"], ["hint"]], ids=str
)
def test_each_command_takes_a_reply_and_shows_its_doubts(run, pasted, command):
    result = run(command[0], "-", *command[1:], "--reply", pasted, text=TEXT)
    shown = " ".join(result.output.split())
    assert result.exit_code == 0
    assert "A language model put this puzzle into logic" in shown
    assert "Clue 1 is in doubt" in shown


def test_an_exported_trace_keeps_its_doubts_and_never_replaces_the_reply(run, pasted, tmp_path):
    assert "in doubt" in run("export", "-", "--reply", pasted, "-o", tmp_path / "t.json", text=TEXT).stderr
    assert "in doubt" in run("verify", tmp_path / "t.json").stderr
    assert run("export", "-", "--reply", pasted, "-o", pasted, text=TEXT).exit_code == 2


def test_a_draft_among_the_thoughts_of_a_saved_reply_is_not_solved(run, pasted):
    pasted.write_text(f"<think>{reply()}", encoding="utf-8")
    result = run("solve", "-", "--reply", pasted, text=TEXT)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "only the model's thoughts" in result.stderr


def test_read_prints_the_reading_as_json(run, pasted):
    reading = json.loads(run("read", "-", "--json", "--reply", pasted, text=TEXT).stdout)
    assert reading["categories"][1]["items"] == ["cat", "hen"]
    assert reading["sentences"][4]["candidates"][0]["says"] == "The hen owner is the highest in “price”."
    assert json.loads(run("read", "einstein", "--json").stdout)["sentences"][-1]["role"] == "question"


def test_batch_reads_a_line_by_its_reply(run):
    lines = [{"id": n, "text": TEXT, "reply": x} for n, x in enumerate([reply(), json.loads(reply()), "Sorry."])]
    result = run("batch", "-", "--jobs", 1, text="\n".join(map(json.dumps, lines)))
    assert [json.loads(line)["status"] for line in result.stdout.splitlines()] == ["solved", "solved", "unreadable"]


@pytest.mark.parametrize("options", [["--reply", "-"], ["--reply", "x", "--model", "y"], ["--reply", "missing.txt"]])
def test_options_that_cannot_work_are_refused(run, options):
    assert run("solve", "-", *options, text=TEXT).exit_code == 2


def test_a_model_is_asked_once_and_the_key_is_neither_shown_nor_kept(run, server, tmp_path):
    server.answers = [completion(f"You sent {KEY}.\n{reply()}")]
    first, second = (run(command, "-", "--model", "tiny", text=TEXT) for command in ("solve", "watch"))
    assert (first.exit_code, first.stdout) == (0, second.stdout)
    assert f"Sending the puzzle to tiny at http://127.0.0.1:{server.server_port}/v1" in first.stderr
    assert "A language model (tiny)" in first.stdout
    (request,) = server.requests
    assert (request["model"], request["key"], request["temperature"]) == ("tiny", f"Bearer {KEY}", 0)
    assert [x["role"] for x in request["messages"]] == ["system", "user"]
    assert "\n".join(x["content"] for x in request["messages"]) == prompt(TEXT).rstrip()
    (kept,) = (tmp_path / "cache").rglob("*.txt")
    assert KEY not in first.output + second.output + kept.read_text(encoding="utf-8")


def test_an_error_of_form_goes_back_to_the_model(run, server):
    server.answers = [completion(reply({"bird": {"logic": "'hne' == '$9'"}})), completion(reply())]
    assert run("solve", "-", "--model", "tiny", text=TEXT).exit_code == 0
    assert "There is no item “hne”" in server.requests[1]["messages"][-1]["content"]


def test_the_lack_of_a_single_solution_never_goes_back(run, server):
    server.answers = [completion(reply({"bird": {"logic": "'hen' != 'hen'"}}))]
    assert (run("solve", "-", "--model", "tiny", text=TEXT).exit_code, len(server.requests)) == (1, 1)


@pytest.mark.parametrize(
    ("answer", "message", "requests"),
    [
        (refusal(401, f"Incorrect key {KEY}"), "refused the key", 1),
        ((429, {"error": "Slow down"}, {"Retry-After": "0.01"}), "rate limit", 6),
        (refusal(403, "Not offered in your region"), "Not offered in your region", 1),
        ((400, [{"error": {"message": "Unknown field"}}]), "says “Unknown field”", 1),
        ((200, {"error": "Unexpected endpoint"}), "says “Unexpected endpoint”", 1),
        (refusal(500, "context canceled"), "failed, with status 500. It says “context canceled”", 1),
        (completion(None, refusal="I will not."), "refused. It says “I will not.”", 1),
        (completion("", "content_filter"), "content filter", 1),
        (refusal(400, "This model's maximum context length is 512 tokens"), "too long for tiny", 1),
        (refusal(404, "No such page"), "says “No such page”", 1),
        (refusal(500, f"\x1b[2J Out of memory for {KEY}"), "status 500", 1),
        (completion(reply()[:300], "length"), "cut off", 1),
        ((200, ["a web page"]), "does not answer as a model's server", 1),
        (completion(None), "is empty", 3),
        (completion("Well, hens are lovely birds."), "holds no translation", 3),
        (completion(f"<think>{reply()}</think>I give up."), "It begins “I give up.”", 3),
        (completion([{"type": "thinking", "thinking": reply()}, {"type": "text", "text": "No."}]), "begins “No.”", 3),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_failure_has_its_message_and_is_not_cached(run, server, tmp_path, answer, message, requests):
    server.answers = [answer]
    result = run("solve", "-", "--model", "tiny", text=TEXT)
    assert (result.exit_code, result.stdout, len(server.requests)) == (2, "", requests)
    assert message in result.stderr.splitlines()[-1]
    assert KEY not in result.stderr
    assert "\x1b" not in result.stderr
    assert not (tmp_path / "cache").exists()


def test_a_server_that_is_loading_is_asked_again(run, server):
    server.answers = [(503, {"error": "Loading model"}, {"Retry-After": "0.01"})] * 8 + [completion(reply())]
    result = run("solve", "-", "--model", "tiny", text=TEXT)
    assert (result.exit_code, result.stderr.count("Loading model")) == (0, 1)


def test_a_model_that_refuses_a_temperature_gets_none(run, server):
    server.answers = [refusal(400, "Unsupported value: 'temperature'"), completion(reply())]
    assert run("solve", "-", "--model", "tiny", text=TEXT).exit_code == 0
    assert "temperature" not in server.requests[1]


@pytest.mark.parametrize(("read", "is_cut"), [(2048, True), (4095, True), (4500, False)])
def test_a_request_that_was_cut_names_the_setting(run, server, read, is_cut):
    server.answers = [(200, completion(reply())[1] | {"usage": {"prompt_tokens": read}})]
    assert ("OLLAMA_CONTEXT_LENGTH" in run("solve", "-", "--model", "tiny", text=TEXT).stderr) == is_cut


def test_a_failed_correction_is_told_and_neither_thoughts_nor_the_faulty_reply_are_kept(run, server, tmp_path):
    faulty = reply({"bird": {"logic": "'hne' == '$9'"}})
    server.answers = [completion(f"<think>Hens lay eggs.</think>{faulty}"), refusal(500, "Out of memory")]
    assert "Out of memory" in run("solve", "-", "--model", "tiny", text=TEXT).stderr
    assert "lay eggs" not in str(server.requests[1]["messages"]) and not (tmp_path / "cache").exists()


def test_a_query_in_the_address_stays_a_query(run, server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1?api-version=7")
    server.answers = [completion(reply())]
    run("solve", "-", "--model", "tiny", text=TEXT)
    assert server.requests[0]["path"] == "/v1/chat/completions?api-version=7"


def test_a_proxy_that_fails_is_named(run, monkeypatch):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        for name in ("no_proxy", "NO_PROXY", "http_proxy", "HTTP_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("all_proxy", f"socks5://127.0.0.1:{silent.getsockname()[1]}")
        monkeypatch.setenv("OPENAI_BASE_URL", "http://model.invalid/v1")
        assert "through the proxy" in run("solve", "-", "--model", "tiny", text=TEXT).stderr


def test_waiting_has_its_own_limit(run):
    assert "did not answer in time" in run("solve", "-", "--model", "tiny", "--wait", 0.2, text=TEXT).stderr


def test_a_server_that_is_not_running_is_named_without_its_password(run, monkeypatch):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}/v1"
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://me:hunter2@{address}")
        result = run("solve", "-", "--model", "tiny", text=TEXT)
    assert f"No server answers at http://{address}" in result.stderr
    assert "hunter2" not in result.stderr


def test_a_missing_client_or_address_says_what_to_do(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    assert "zebra-reason[model]" in run("solve", "-", "--model", "tiny", text=TEXT).stderr
    monkeypatch.delenv("OPENAI_BASE_URL")
    monkeypatch.delenv("OPENAI_API_KEY")
    assert "No server is named" in run("solve", "-", "--model", "tiny", text=TEXT).stderr
