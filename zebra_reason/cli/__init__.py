"""The command line. Each command has a small module, which imports what is heavy only when it runs."""

import io
import os
import sys
from typing import Annotated

import typer

from zebra_reason.cli import (
    assess,
    batch,
    export,
    generate,
    hint,
    judge,
    learn,
    mcp,
    play,
    puzzles,
    review,
    serve,
    solve,
    verify,
    watch,
    why,
)
from zebra_reason.cli.endings import Commands

app = typer.Typer(
    cls=Commands, no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False
)
app.command()(solve.solve)
app.command()(why.why)
app.command()(watch.watch)
app.command()(play.play)
app.command()(serve.serve)
app.command()(mcp.mcp)
app.command()(export.export)
app.command()(verify.verify)
app.command()(hint.hint)
app.command()(judge.judge)
app.command()(learn.learn)
app.command()(generate.generate)
app.command()(assess.assess)
app.command()(puzzles.read)
app.command()(review.review)
app.command()(puzzles.prompt)
app.command("list")(puzzles.list_bundled)
app.command()(batch.batch)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("zebra-reason", version("zebra-reason"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Solve zebra and logic-grid puzzles the way a person does, and show the reasoning.

    Try: zebra-reason solve einstein
    """


def main() -> None:
    if not sys.stderr:  # Python has no stream where the shell has closed one.
        sys.stderr = io.StringIO()
    if not sys.stdin:
        sys.stdin = io.TextIOWrapper(io.BytesIO())
    if not sys.stdout:
        sys.stdout = io.TextIOWrapper(io.FileIO(os.open(os.devnull, os.O_RDONLY), "w"))  # Writing to it is an error.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # What is piped is UTF-8 on every system.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    app(prog_name="zebra-reason")
