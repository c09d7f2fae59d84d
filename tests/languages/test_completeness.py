"""Every language says all that English does, and asks only for what the code can give."""

import re
import tomllib
from string import Formatter

import pytest

from tests.puzzles import houses
from zebra_reason.languages.language import FOLDER, Unspoken, codes, language
from zebra_reason.wording.realiser import Realiser

OTHERS = [code for code in codes() if code != "en"]
# The wording of generated puzzles has the keys that each grammar needs; it is tested by reading the puzzles back.
FREE_FILES = {"themes", "statements", "own", "typed"}
FILES = sorted({path.stem for path in (FOLDER / "en" / "sentences").glob("*.toml")} - FREE_FILES)


def flattened(entry, key):
    if isinstance(entry, dict | list):
        for name, inner in entry.items() if isinstance(entry, dict) else enumerate(entry):
            yield from flattened(inner, f"{key}.{name}")
    elif isinstance(entry, str):
        yield key, entry


def templates(code, file):
    """A kind of category gets the entries that it takes from `other` and from a place, as `Framing` gives them."""
    entries = tomllib.loads((FOLDER / code / "sentences" / f"{file}.toml").read_text(encoding="utf-8"))
    if file == "items":
        inherited = entries["places"]["house"] | entries["kinds"]["other"]
        entries["kinds"] = {kind: inherited | own for kind, own in entries["kinds"].items()}
    return {key: text for key, text in flattened(entries, file) if not re.fullmatch(r"lists\.\w+\.each", key)}


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def only_pick_a_word(template):
    """As in `{count:step|steps}`, which a language without plurals has no use for."""
    return placeholders(template) - {
        name for _, name, form, _ in Formatter().parse(template) if "|" not in (form or "")
    }


def test_the_promised_languages_can_be_written():
    assert {"de", "en", "ko", "zh"} <= set(codes())


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_the_files_of_english(code):
    english, own = ({path.name for path in (FOLDER / c / "sentences").glob("*.toml")} for c in ("en", code))
    assert own == english


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_the_keys_of_english(code, file):
    assert set(templates(code, file)) == set(templates("en", file))


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("code", OTHERS)
def test_a_sentence_states_what_the_english_one_does_and_no_more(code, file):
    english = templates("en", file)
    for key, template in templates(code, file).items():
        given = placeholders(english.get(key, template))
        needed = given - only_pick_a_word(english.get(key, template))
        assert needed <= placeholders(template) <= given, key


class Word(Unspoken):
    """A value that takes the forms of a clause too, as it does in a sentence."""

    def __init__(self, realiser, text):
        self.realiser, self.text = realiser, text

    def __str__(self):
        return self.text

    def spoken(self, form):
        return self.realiser.say(self.text, form)


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("code", codes())
def test_every_form_can_be_filled(code, file):
    words = language(code)
    place, realiser = words.say("items.places.house.any", names="2"), Realiser(houses(2, 1), words)
    for key, template in templates(code, file).items():
        for value in (Word(realiser, text) for text in ("Ann", "1", "{x}", "?")):
            values = dict.fromkeys(placeholders(template), value) | {"place": place, "places": place}
            assert words.fill(template, **values) or not template, key
