"""Who gets to see a request to a model. Every server and proxy here is started by the test, on loopback."""

import os

import pytest

from tests.model_server import KEY, completion, listening, model_server
from tests.replies import TEXT, reply
from zebra_reason import PuzzleError, ask
from zebra_reason.reading.assisted import connection

ACCOUNT = {
    "OPENAI_ORG_ID": "org-private",
    "OPENAI_PROJECT_ID": "proj-private",
    "OPENAI_ADMIN_KEY": "admin-private",
    "OPENAI_CUSTOM_HEADERS": "X-Team: private\nauthorization: Bearer private\nUser-Agent: private\naccept: private",
}


@pytest.fixture
def server(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with model_server(monkeypatch, tmp_path) as server:
        server.answers = [completion(reply())]
        yield server


@pytest.fixture
def other():
    with listening() as other:
        other.answers = [completion(reply())]
        yield other


@pytest.mark.parametrize("variable", ["http_proxy", "HTTP_PROXY", "all_proxy"])
@pytest.mark.parametrize("host", ["127.0.0.1", "LocalHost"])
def test_this_machine_is_asked_directly(server, other, monkeypatch, variable, host):
    monkeypatch.setenv(variable, other.url)
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://{host}:{server.server_port}/v1")
    ask(TEXT, "tiny")
    assert (len(server.requests), other.requests) == (1, [])


def test_a_proxy_that_the_client_cannot_use_is_no_obstacle(server, other, monkeypatch):
    monkeypatch.setenv("all_proxy", other.url.replace("http", "socks"))
    assert ask(TEXT, "tiny").text == reply()


def test_another_machine_is_asked_through_the_proxy(server, other, monkeypatch):
    monkeypatch.setenv("http_proxy", other.url)
    monkeypatch.setattr(connection, "is_this_machine", lambda host: False)
    ask(TEXT, "tiny")
    assert (server.requests, len(other.requests)) == ([], 1)


def test_this_machine_is_known_in_any_spelling():
    own = ["localhost.", "llm.localhost", "localhost.localdomain", "ip6-localhost", "127.8.9.10", "127.1", "2130706433"]
    own += ["0.0.0.0", "::1", "0:0:0:0:0:0:0:1", "::ffff:127.0.0.1", "::"]
    others = ["localhost.example", "notlocalhost", "127.0.0.1.example", "192.0.2.1", "2001:db8::1", "a..b", ""]
    assert list(filter(connection.is_this_machine, own + others)) == own


def test_the_settings_of_an_openai_account_go_to_no_other_server(server, monkeypatch):
    for name, value in ACCOUNT.items():
        monkeypatch.setenv(name, value)
    ask(TEXT, "tiny")
    (request,) = server.requests
    assert request["key"] == f"Bearer {KEY}"
    assert "private" not in request["headers"]


def test_they_do_go_to_openai(server, monkeypatch):
    monkeypatch.setattr(connection, "is_openai", lambda host: True)
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, ACCOUNT[name])
    ask(TEXT, "tiny")
    assert "org-private" in server.requests[0]["headers"]
    assert "proj-private" in server.requests[0]["headers"]


def test_openai_is_known_by_its_whole_name():
    hosts = ["api.openai.com", "eu.api.openai.com", "api.openai.com.example", "myapi.openai.com"]
    assert list(filter(connection.is_openai, hosts)) == hosts[:2]


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_shown_and_not_followed(server, other, status):
    server.answers = [(status, f"{other.url}/v2/chat/completions?key={KEY}")]
    with pytest.raises(PuzzleError, match=f"redirects to “{other.url}/v2/chat/completions”"):
        ask(TEXT, "tiny")
    assert not other.requests
