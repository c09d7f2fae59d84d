import errno
import io
import json
import os
import re
import shlex
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace

import pytest

from zebra_reason.cli import endings, keyboard
from zebra_reason.reading import sources

COMMAND = [sys.executable, "-m", "zebra_reason"]


def test_version(run):
    assert run("--version").stdout == f"zebra-reason {version('zebra-reason')}\n"


def test_ctrl_c_ends_quietly(run, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(sources, "source_text", interrupted)
    result = run("solve", "einstein")
    assert (result.exit_code, result.output) == (130, "")


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe in another way")
@pytest.mark.parametrize("arguments", [["solve", "einstein"], ["read", "einstein"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*COMMAND, *arguments], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


def test_piped_text_is_utf_8_and_needs_no_heavy_import():
    environment = os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONPROFILEIMPORTTIME": "1"}
    result = subprocess.run([*COMMAND, "solve", "einstein"], capture_output=True, env=environment, check=True)
    assert "│ German" in result.stdout.decode()
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.decode().splitlines()}
    assert "rich.console" in imported
    assert not imported & {"textual", "networkx", "multiprocessing", "chardet", "openai", "flask"}


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a POSIX shell and /dev/full")
@pytest.mark.parametrize("line", ["solve einstein >&-", "--help >/dev/full", "solve --help >/dev/full", "solve - <&-"])
def test_a_closed_or_full_stream_gives_one_line(line):
    result = subprocess.run(f"{shlex.join(COMMAND)} {line}", shell=True, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert result.stderr.startswith("Error: ")


def test_ctrl_c_while_the_commands_load_ends_quietly():
    code = "import sys, zebra_reason.__main__ as program\n"
    code += "def interrupt(event, args):\n    if event == 'import' and args[0] == 'typer': raise KeyboardInterrupt\n"
    result = subprocess.run(
        [sys.executable, "-c", code + "sys.addaudithook(interrupt); program.main()"], capture_output=True
    )
    assert (result.returncode, result.stderr) == (130, b"")


def test_on_windows_a_closed_pipe_is_an_invalid_argument(run, monkeypatch):
    def closed(*_, **__):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sources, "source_text", closed)
    monkeypatch.setattr(endings, "sys", SimpleNamespace(platform="win32", stdout=io.StringIO()))
    assert run("solve", "einstein").exit_code == 141


@pytest.mark.parametrize(("platform", "quoted"), [("linux", "'my game.json'"), ("win32", '"my game.json"')])
def test_a_suggested_command_is_quoted_for_the_users_shell(monkeypatch, platform, quoted):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform=platform))
    assert keyboard.command_line("play", "--save", "my game.json") == f"zebra-reason play --save {quoted}"


@pytest.mark.parametrize("command", ["solve", "watch"])
def test_an_edited_trace_does_not_show_its_false_answer(run, command):
    data = json.loads(run("solve", "einstein", "--json").stdout)
    data["answers"][0]["answer"] = "Brit"
    shown = " ".join(run(command, "-", text=json.dumps(data)).stdout.split())
    assert "fails its check, so its puzzle was solved afresh" in shown
    assert re.search(r"fish\? (\w+)", shown)[1] == "German"
