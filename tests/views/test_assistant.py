"""The MCP server, through the package's own client and a real pipe."""

import json
import sys
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters

from tests.replies import TEXT, reply
from zebra_reason.reading.sources import bundled_text

EINSTEIN = bundled_text("einstein")
SERVER = StdioServerParameters(
    command=sys.executable, args=["-m", "zebra_reason", "mcp"], cwd=Path(__file__).parents[2]
)


@pytest.fixture(scope="module")
def portal():
    with anyio.from_thread.start_blocking_portal() as portal:
        yield portal


@pytest.fixture(scope="module")
def client(portal):
    with portal.wrap_async_context_manager(Client(SERVER)) as client:
        yield client


@pytest.fixture
def call(portal, client):
    def call(tool, **arguments):
        result = portal.call(client.call_tool, tool, arguments)
        return result.content[0].text if result.is_error else result.structured_content

    return call


def test_it_offers_its_tools_and_a_tutor(portal, client):
    tools = portal.call(client.list_tools).tools
    assert {tool.name for tool in tools} == {"solve", "hint", "judge", "why", "assess", "generate"}
    assert all(tool.description and tool.output_schema for tool in tools)
    assert "hint" in portal.call(client.get_prompt, "tutor").messages[0].content.text


def test_regular_wording_takes_one_call_and_a_small_result(call):
    found = call("solve", text=EINSTEIN)
    assert (found["status"], found["instructions"], found["proof"], found["page"]) == ("solved", None, None, None)
    assert "German" in found["answers"][0] and len(json.dumps(found)) < 8000
    assert call("solve", text=EINSTEIN, include="proof")["proof"][0].startswith("1. ")
    assert call("solve", text=EINSTEIN, include="page")["page"].startswith("<!doctype")


@pytest.mark.parametrize("form", [str, json.loads])
def test_free_prose_gets_instructions_and_then_an_answer(call, form):
    assert "Do not solve it" in call("solve", text=TEXT)["instructions"]
    found = call("solve", text=TEXT, reply=form(reply()))
    assert (found["status"], found["instructions"]) == ("solved", None) and found["doubts"]


def test_an_error_of_form_is_told_but_no_change_of_meaning_is_invited(call):
    assert "hne" in call("solve", text=TEXT, reply=reply({"bird": {"logic": "'hne' == '$9'"}}))["errors_of_form"][0]
    found = call("solve", text=TEXT, reply=reply({"bird": {"logic": "'hen' != '$3'"}}))
    assert (found["status"], found["errors_of_form"]) == ("incomplete", []) and "Never change a meaning" in found[
        "next"
    ]


def test_no_work_is_marked_by_a_reply_with_an_error_of_form(call):
    assert "hne" in call("judge", text=TEXT, work="hen = $9", reply=reply({"bird": {"logic": "'hne' == '$9'"}}))


def test_a_hint_gives_nothing_away_beyond_its_level(call):
    weak, full = (call("hint", text=EINSTEIN, marks=["Norwegian = 1", "milk = 3"], level=level) for level in (1, 3))
    assert weak["marks"] == [] and "house 2" not in json.dumps(weak).lower()
    assert full["marks"] and "German" not in json.dumps(full)


def test_the_other_tools(call):
    assert call("judge", text=EINSTEIN, work="green = 5")["lines"][0]["verdict"] == "false"
    assert call("why", text=EINSTEIN, mark="milk = 3")["holds"] is True
    assert call("assess", text=call("generate", houses=3, categories=2, seed=1)["text"])["solutions"] == 1


def test_no_file_is_opened_and_limits_hold(call, tmp_path):
    (file := tmp_path / "puzzle.txt").write_text(EINSTEIN, encoding="utf-8")
    assert [call("solve", text=name)["status"] for name in (str(file), "einstein")] == ["unreadable"] * 2
    assert "no theme" in call("generate", theme=str(file))
    assert "limit" in call("solve", text="x " * 1_100_000)


def test_a_slow_call_blocks_no_other_and_can_be_cancelled(portal, client, call):
    slow = portal.start_task_soon(
        client.call_tool, "generate", {"houses": 8, "categories": 8, "grade": "expert", "seed": 1}
    )
    assert call("why", text=EINSTEIN, mark="milk = 3")["holds"] and not slow.done()
    slow.cancel()
    assert call("solve", text=EINSTEIN)["status"] == "solved"
