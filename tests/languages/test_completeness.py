"""Every language says all that English does, and asks only for what the code can give."""

import tomllib
from string import Formatter

import pytest

from zebra_reason.languages.language import FOLDER, codes, language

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
    """A kind of category gets the entries that it takes from `other` and from a place, as `Phrases` gives them."""
    entries = tomllib.loads((FOLDER / code / "sentences" / f"{file}.toml").read_text(encoding="utf-8"))
    if file == "items":
        inherited = entries["places"]["house"] | entries["kinds"]["other"]
        entries["kinds"] = {kind: inherited | own for kind, own in entries["kinds"].items()}
    return dict(flattened(entries, file))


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


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("code", codes())
def test_every_form_can_be_filled(code, file):
    words = language(code)
    place = words.say("items.places.house.any", names="2")
    for key, template in templates(code, file).items():
        for value in ("Ann", "1", "{x}", "?"):
            values = dict.fromkeys(placeholders(template), value) | {"place": place, "places": place}
            assert words.fill(template, **values) or not template, key
