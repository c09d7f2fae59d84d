"""Every rule of the grammar has an example in examples/, which is read with that rule and has the stated meaning."""

import re
import tomllib
from pathlib import Path

import pytest

from zebra_reason.languages.language import FOLDER
from zebra_reason.reading.choosing import sorting
from zebra_reason.reading.grammar.statements import statement

EXAMPLES = Path(__file__).parent / "examples"
RULES = {path.stem: path for path in FOLDER.glob("rules/*.toml")} | {
    path.parent.name: path for path in FOLDER.glob("*/rules.toml")
}


def load(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def entries(tables):
    return {(symbol, name): text for symbol in filter(str.istitle, tables) for name, text in tables[symbol].items()}


def cases():
    settings = load(EXAMPLES / "settings.toml")
    for file in sorted(RULES):
        tables = load(EXAMPLES / f"{file}.toml")
        for rule, example in entries(tables).items():
            setting, sentence, notation = re.fullmatch(r"(?:([a-z]+): )?(.+) => (.+)", example).groups()
            yield pytest.param(
                rule, settings[setting or tables["setting"]], sentence, notation, id=f"{file}: {sentence}"
            )


@pytest.mark.parametrize("file", sorted(RULES))
def test_each_rule_has_an_example(file):
    assert entries(load(EXAMPLES / f"{file}.toml")).keys() == entries(load(RULES[file])).keys()


@pytest.mark.parametrize(("rule", "setting", "sentence", "notation"), list(cases()))
def test_an_example_is_read_by_its_rule(rule, setting, sentence, notation, means, monkeypatch):
    if rule[0] == "Truths":
        one_speaker = "Each made" in sentence
        statements = "Ann has the cat, and Bob drinks tea.\n2. Dan is the nurse, and Cleo has the hen."
        statements = statements if one_speaker else "Ann has the cat.\n2. Bob drinks tea."
        assert means(f"{setting}\n{sentence}", statements, notation, every_clue=True)
        return
    used = set()

    def spy(*arguments):
        meaning = statement(*arguments)
        used.update(part.rule[:2] for part in meaning.parse.within() if part.rule)
        return meaning

    monkeypatch.setattr(sorting, "statement", spy)
    assert means(setting, sentence, notation)
    assert rule in used
