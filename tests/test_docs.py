"""Runs the manual: each Python block, and each `zebra-reason` line of a shell block, in order, in an empty folder.

A TOML block is the theme file `space.toml`.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import zebra_reason
from zebra_reason.techniques.catalogue import CATALOGUE
from zebra_reason.views.terminal.explanation import plain_text
from zebra_reason.wording.voice import technique_title

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(name):
    return (ROOT / name).read_text(encoding="utf-8")


def examples(page):
    for kind, block in re.findall(r"^```(python|sh|toml)\n(.*?)^```", text(page), re.MULTILINE | re.DOTALL):
        if kind != "sh":
            yield kind, block
        else:
            yield from ((kind, line) for line in block.splitlines() if line.startswith("zebra-reason "))


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, example in examples(page):
        if kind == "python":
            exec(example, names)
            continue
        if kind == "toml":
            Path("space.toml").write_text(example, encoding="utf-8")
            continue
        command = [sys.executable, "-m", "zebra_reason", *shlex.split(example, comments=True)[1:]]
        result = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, encoding="utf-8")
        may_find_a_wrong_mark = example.startswith("zebra-reason hint")
        assert result.returncode <= may_find_a_wrong_mark, (example, result.stderr)
        assert "Traceback" not in result.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", text(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_quotes_the_explanation_as_it_is():
    quoted = re.search(r"```text\n(.*?)```", text("README.md"), re.DOTALL)[1]
    assert quoted.startswith("Chapter 1") and quoted.endswith("fish.\n")
    assert quoted in plain_text(zebra_reason.solve(zebra_reason.load("einstein")))


def test_every_technique_is_described():
    page = text("docs/techniques.md")
    assert [t.name for t in CATALOGUE if f"| {t.grade} | {technique_title(t.name, 'en')} |" not in page] == []


def test_every_public_name_exists_and_is_described():
    for name in zebra_reason.__all__:
        assert getattr(zebra_reason, name).__doc__
        assert re.search(rf"`{name}\b", text("docs/api.md")), name
