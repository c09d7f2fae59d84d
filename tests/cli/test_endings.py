import os
import subprocess
import sys
from importlib.metadata import version

import pytest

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
