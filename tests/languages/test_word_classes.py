"""A slip in the name of a word class stops a language's files from loading."""

import shutil

import pytest

from zebra_reason.languages.language import FOLDER
from zebra_reason.reading.grammar import rules
from zebra_reason.reading.tokens import lexicon


@pytest.mark.parametrize(
    ("file", "name", "slip"),
    [
        ("en/words.toml", "\nauxiliary =", "\nauxilary ="),
        ("en/words.toml", "\npronoun =", "\npronuon ="),
        ("en/vocabulary.toml", "\nmember =", "\nmembr ="),
        ("en/rules.toml", "^possessive", "^posessive"),
        ("rules/common.toml", "\narticle =", "\nartcle ="),
        ("rules/common.toml", "[aversion] ->", "[avresion] ->"),
        ("rules/common.toml", "preposition? his", "prepositon? his"),
    ],
)
def test_a_misspelt_class_is_an_error(tmp_path, monkeypatch, file, name, slip):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__", "sentences"))
    text = (tmp_path / file).read_text(encoding="utf-8")
    assert name in text
    (tmp_path / file).write_text(text.replace(name, slip, 1), encoding="utf-8")
    for module in (lexicon, rules):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    with pytest.raises(ValueError, match=r"There is no word class .* Did you mean"):
        lexicon.Lexicon("en"), rules.Grammar("en")
