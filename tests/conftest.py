import importlib.util
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.samples import lacking

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    """A test is marked by what it needs."""
    for marker, fixtures in {"corpus": {"shared"}, "browser": {"browser", "firefox"}}.items():
        if not fixtures.isdisjoint(item.fixturenames):
            item.add_marker(marker)


@pytest.fixture(autouse=True)
def own_state(tmp_path, monkeypatch):
    """No test sees the user's saved games or course, or those of another test."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state-home"))


@pytest.fixture(scope="session")
def shared():
    """The folder beside the project that holds the corpus and the auditor."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "corpus").is_dir():
        (pytest.fail if os.environ.get("ZEBRA_REASON_FULL_TESTS") else pytest.skip)("needs the corpus in ../shared")
    return folder


@pytest.fixture(scope="session")
def auditor(shared):
    if not importlib.util.find_spec("pysat"):
        lacking("python-sat, from the dev extra")
    spec = importlib.util.spec_from_file_location("audit", shared / "tools" / "audit.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
