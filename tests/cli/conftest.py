import pytest
from typer.testing import CliRunner

from zebra_reason.cli import app


@pytest.fixture
def run():
    """Runs a command in this process, with `text` as its standard input."""
    return lambda *arguments, text=None: CliRunner().invoke(
        app, list(map(str, arguments)), text, catch_exceptions=False
    )
