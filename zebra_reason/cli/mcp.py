"""The `mcp` command."""

from importlib.util import find_spec

from zebra_reason.puzzle.errors import PuzzleError


def mcp() -> None:
    """Serve an AI assistant, by the Model Context Protocol on standard input and output."""
    if not find_spec("mcp"):
        raise PuzzleError("The server needs the mcp package.", 'Install it with `pip install "zebra-reason[mcp]"`.')
    from zebra_reason.views.assistant.server import run

    run()
