import os
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from zebra_reason.teaching import saving
from zebra_reason.views.web.app import create_app
from zebra_reason.views.web.shelf import Shelf
from zebra_reason.views.web.site import Site


@pytest.fixture
def client_of(tmp_path, monkeypatch):
    """Gives a client of an app with some settings, which keeps its files in a folder of the test's."""
    monkeypatch.setattr(saving, "user_state_path", lambda *_, **__: tmp_path / "state")
    monkeypatch.setattr("zebra_reason.views.web.jobs._A_MOMENT", 60)
    with closing(Shelf()) as shelf:
        yield lambda **settings: create_app(Site(80, shelf, **settings)).test_client()


@pytest.fixture
def client(client_of):
    return client_of()


@pytest.fixture(scope="module")
def state(tmp_path_factory):
    return tmp_path_factory.mktemp("state")


@pytest.fixture(scope="module")
def serving(state):
    """Runs the command, and gives its address."""
    environment = os.environ | {"XDG_STATE_HOME": str(state)}

    @contextmanager
    def serving(*options):
        command = [sys.executable, "-m", "zebra_reason", "serve", "--port", "0", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
            try:
                yield process.stdout.readline().strip()
            finally:
                process.terminate()

    return serving


@pytest.fixture(scope="module")
def address(serving):
    with serving() as address:
        yield address
