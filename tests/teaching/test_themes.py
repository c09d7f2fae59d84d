import pytest
from typer.testing import CliRunner

from zebra_reason import PuzzleError, generate, generate_set, read, solve
from zebra_reason.cli import app
from zebra_reason.languages.language import FOLDER, codes, language, theme_names

SPACE = """
title = "Mission control"
story = "{number:cap} astronauts each fly to a planet."
person = "astronaut"
scale = "launch"

[astronaut]
items = ["Aisha", "Tom", "Li", "José"]

[planet]
items = ["Mars", "Venus", "Saturn", "Jupiter"]
does = "flies to {}"
groups."inner planets" = ["Mars", "Venus"]

[launch]
items = ["March", "January", "February", "April"]
does = "launches in {}"
"""
OTHERS = {
    "de": ("Die Reise zu den Planeten", "der Astronaut", 'does = "fliegt zum {}"', "der Astronaut, der zum"),
    "zh": ("飞往行星的旅行", "宇航员", 'does = "飞往{}"', "的宇航员"),
    "ko": ("행성으로 가는 여행", "우주인", 'does = "{}에 간다"\ndoes_not = "{}에 가지 않는다"', "에 가는 우주인"),
}


def assert_reads_back(new):
    trace = solve(read(new.text))
    assert (trace.status, trace.solution, trace.grade) == ("solved", new.trace.solution, new.trace.grade)


def test_a_theme_gives_its_words_to_the_clues_and_to_the_explanation():
    made = [*generate_set(10, seed=1, own=SPACE), *generate_set(4, grade="easy", seed=1, own=SPACE)]
    text = "".join(new.text for new in made)
    for words in ("The astronaut who flies to", "does not fly to", "flies to one of the inner planets", "months after"):
        assert words in text
    assert "=>" not in text and "house" not in text
    puzzle = made[0].puzzle
    assert (puzzle.title, puzzle.story) == ("Mission control", "Four astronauts each fly to a planet.")
    assert puzzle.rows.items == ("January", "February", "March", "April")
    assert any("flies to" in step.text for step in made[0].trace.steps)
    for new in made[:3]:
        assert_reads_back(new)


@pytest.mark.parametrize("code", OTHERS)
def test_a_theme_in_another_language(code):
    title, person, does, said = OTHERS[code]
    own = f'title = "{title}"\nperson = "{person}"\ncategories = ["name", "P"]\n'
    own += f'[P]\nitems = ["Mars", "Pluto", "Saturn"]\n{does}'
    made = generate_set(3, seed=1, own=own)
    assert {new.trace.language for new in made} == {code}
    assert said.casefold() in "".join(new.text for new in made).casefold()
    assert_reads_back(made[0])


def test_a_theme_pasted_from_a_page_is_the_same():
    assert generate(own=SPACE.replace(" = ", "\xa0= ").replace("\n", "\r"), seed=1) == generate(own=SPACE, seed=1)


def test_articles_and_prices_fit_each_item():
    own = 'scale = "price"\ncategories = ["name", "apron"]\n[price]\nitems = ["£1.50", "£2.00", "£2.50", "£3.00"]\n'
    own += 'does = "charged {}"\n[apron]\nitems = ["red", "orange", "blue", "green"]\ndoes = "wore a {} apron"\n'
    text = "".join(new.text for new in generate_set(16, seed=1, own=own + 'groups."warm colours" = ["red", "orange"]'))
    assert all(words in text for words in ("an orange apron", "a red apron", "£0.50", "one of the warm colours."))
    assert not any(words in text for words in ("a orange", "£0.5 ", "colours apron"))


def test_a_german_verb_may_be_separable():
    own = 'language = "de"\ncategories = ["name", "Essen"]\n[Essen]\nitems = ["Obst", "Kekse", "Brot", "Saft"]\n'
    text = "".join(new.text for new in generate_set(8, seed=1, own=own + 'does = "bringt {} mit"'))
    assert "mitbringt" in text and "mit bringt" not in text and "mit noch" not in text


@pytest.mark.parametrize(
    ("scale", "words"),
    [("Year: 300 BC, 200 BC, 100 BC, 50 BC", "0 years"), ("Birthday: May, June, July, August", "birthday of")],
)
def test_a_plain_scale_is_compared_by_its_heading(scale, words):
    made = generate_set(4, seed=1, technique="offset", own=f"name: Ann, Ben, Cy, Di\npet: cat, dog, fox, hen\n{scale}")
    assert words in "".join(new.text for new in made)


@pytest.mark.slow
def test_a_scale_of_words_has_values_and_comparisons_of_its_own():
    own = SPACE.replace(
        '"March", "January", "February", "April"]', '"dawn", "noon", "dusk", "night"]\nvalues = [1, 2, 3, 4]'
    )
    own += 'unit = "{} slots"\nlower = "{a} is up sooner than {b}"\nhigher_by = "{a} waits {gap} longer than {b}"'
    made = generate_set(4, seed=1, own=own, technique="order")
    assert "is up sooner than" in "".join(new.text for new in made)
    for new in made:
        assert_reads_back(new)


@pytest.mark.slow
@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("name", theme_names())
def test_a_bundled_theme_is_a_file_that_a_teacher_could_have_written(name, code):
    own = (FOLDER / code / "themes" / f"{name}.toml").read_text(encoding="utf-8")
    made = [generate(3, 2, seed=1, language=code, **theme) for theme in ({"own": own}, {"theme": name})]
    assert made[0].puzzle.clues == made[1].puzzle.clues


def test_plain_lists_have_their_names_and_their_scale():
    lists = "Astronaut: Aisha, Tom, Li, José\nPlanet: Mars, Venus, Saturn, Jupiter\n"
    assert not any("picks José" in new.text for new in generate_set(5, seed=1, own=lists))
    scored = generate(own=lists + "Score: 10, 20, 30, 40", seed=1)
    assert (scored.puzzle.rows.name, "house" in scored.text) == ("Score", False)
    assert_reads_back(scored)
    assert generate(4, 3, own=lists + "Score: 10, 20, 30, 40", seed=1).puzzle.has_places


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Mission control"', "“Mission control”", "Line 2: .*straight quotes"),
        ('does = "flies', 'dose = "flies', r"In \[planet\], “dose” means nothing. Did you mean “does”"),
        ('scale = "launch"', 'scale = "lunch"', "Did you mean “launch”"),
        ('scale = "launch"', 'scale = "planet"', "not all different numbers"),
        ("flies to {}", "flies to Mars", "does not name the item"),
        ("flies to {}", "flies to {planet}", "braces"),
        ("flies to {}", "flies to {item.__class__}", "braces"),
        ("flies to {}", "She flies to {}.", "whole sentence"),
        ("[launch]", "[launch]\nlies = true", "Move it to the top"),
        ("[launch]", "[language]\n[launch]", "“language” has no items"),
        ("{number:cap}", "{number", "braces"),
        ('["Aisha", "Tom", "Li", "José"]', '"Aisha, Tom"', "“items” must be a list"),
        ('"Aisha", "Tom"', '"Aisha", "Aisha"', "twice"),
        ('"Aisha", "Tom"', '"Ai\\nsha", "Tom"', "one line of text"),
        ('= ["Mars", "Venus"]', '= ["Mars", "Pluto"]', "no item “Pluto”"),
        ("[launch]", "[launch]\nvalues = [1, 2]", "does not fit the items"),
        ("[launch]", "[launch]\nvalues = [1, 2, 3, nan]", "not a plain number"),
        ("[launch]", "#" * 100_000, "limit is 100,000"),
    ],
)
def test_a_faulty_theme_is_refused_with_the_cause(old, new, message):
    assert old in SPACE
    with pytest.raises(PuzzleError, match=message):
        generate(own=SPACE.replace(old, new), seed=1)


@pytest.mark.parametrize(
    ("does", "does_not"),
    [
        ("flies to X", "does not fly to X"),
        ("ties X", "does not tie X"),
        ("watches X", "does not watch X"),
        ("has X", "does not have X"),
        ("uses X", "does not use X"),
        ("will visit X", "will not visit X"),
        ("bought X", "did not buy X"),
        ("baked X", "is not the one who baked X"),
    ],
)
def test_an_english_phrase_is_denied(does, does_not):
    assert language("en").fill("{does:denied}", does=does) == does_not


def test_the_command_takes_a_theme_file_and_points_a_whole_puzzle_to_export(tmp_path):
    (theme := tmp_path / "space.toml").write_text(SPACE, encoding="utf-8")
    result = CliRunner().invoke(app, ["generate", "--theme", str(theme), "--seed", "1"])
    assert (result.stdout, result.stderr) == (generate(own=SPACE, seed=1).text, "")
    result = CliRunner().invoke(app, ["generate", "--from", "three-friends", "--seed", "1"])
    assert result.exit_code == 0 and "export three-friends --as worksheet" in result.stderr
    uneven = "name: Ann, Ben, Cy, Di\npet: cat, dog, fox\n1. Ann has the cat."
    assert "--as worksheet" in CliRunner().invoke(app, ["generate", "--from", "-"], input=uneven).stderr


def test_too_many_lists_are_refused():
    with pytest.raises(PuzzleError, match="201 lists, and the limit is 200"):
        generate(3, 2, own="".join(f"list{n}: a{n}, b{n}, c{n}\n" for n in range(201)))


def test_a_repeated_item_never_costs_a_row_in_silence():
    own = "name: Ann, Ben, Cy, Di\nage: 9, 9, 10, 11\npet: cat, dog, eel, fox"
    with pytest.raises(PuzzleError, match="“age” lists “9” more than once"):
        generate(own=own)
    assert generate(3, own=own, seed=1).puzzle.size == 3
    assert generate(own=own.replace("11", "11, 12"), seed=1).puzzle.size == 4
