"""`review`, with its answers piped in."""

import pytest

from zebra_reason import load, solve

LISTS = "Three houses stand in a row.\nname: Ann, Bob, Cy\npet: cat, dog, fox\n"
KNOWN = "1. Ann lives in house 1.\n2. Bob lives in house 2.\n3. Cy has the fox.\n"
SNEEZES = f"{LISTS}{KNOWN}4. Ann sneezes around cats.\n"


@pytest.fixture
def review(run, tmp_path):
    """Gives the result of the command and the puzzle that it saved."""

    def reviewed(text, *answers, options=()):
        (tmp_path / "in.txt").write_text(text, encoding="utf-8")
        typed = "".join(f"{answer}\n" for answer in answers)
        result = run("review", tmp_path / "in.txt", "-o", tmp_path / "out.txt", *options, text=typed)
        return result, load(tmp_path / "out.txt") if (tmp_path / "out.txt").exists() else None

    return reviewed


def logic(puzzle, id):
    return str(puzzle.clue(id).logic)


def test_only_what_is_in_doubt_is_asked_and_the_explanation_follows(review):
    result, puzzle = review(SNEEZES, "", "Ann does not own the cat")
    assert "1 of 1  Ann sneezes around cats." in result.stderr
    assert "==" not in result.stderr
    assert (logic(puzzle, "4"), puzzle.set_aside) == ("'name:Ann' != 'pet:cat'", ())
    assert (result.exit_code, "Solved" in result.stdout) == (0, True)


def test_a_sentence_can_be_only_story(review):
    result, puzzle = review(SNEEZES, "", "s")
    assert ([clue.id for clue in puzzle.clues], puzzle.set_aside, result.exit_code) == (["1", "2", "3"], (), 1)


def test_a_sentence_can_be_reworded_until_it_is_understood(review):
    result, puzzle = review(SNEEZES, "", "r", "Ann wheezes near cats.", "Ann has no cat.", "1")
    assert "not understood either" in result.stderr
    assert (puzzle.clue("4").text, logic(puzzle, "4")) == ("Ann sneezes around cats.", "'name:Ann' != 'pet:cat'")


def test_a_saved_file_can_be_reviewed_again(review, tmp_path):
    review(SNEEZES)
    result, _ = review((tmp_path / "out.txt").read_text(encoding="utf-8"), "", "r", "Ann has no cat.", "1")
    assert result.exit_code == 0


def test_new_words_can_bring_places_with_them(review):
    text = "name: Ann, Bob\npet: cat, dog\n1. Ann has the cat.\n2. Ann sneezes around dogs.\n"
    _, puzzle = review(text, "", "r", "Ann sits directly left of the dog.", "1")
    assert solve(puzzle).solution == (("1", "Ann", "cat"), ("2", "Bob", "dog"))


def test_a_meaning_can_be_built_from_menus(review):
    either = ["b", "name", "Ann", "pet", "dog", "1", "o", "name", "Ann", "pet", "fox", "1", ""]
    _, puzzle = review(SNEEZES, "", *either)
    assert logic(puzzle, "4") == "'name:Ann' == 'pet:dog' or 'name:Ann' == 'pet:fox'"


def test_the_menus_offer_a_difference_on_a_scale(review):
    text = "name: Ann, Bob, Cy\nage: 6, 8, 9\n1. Ann might be two birthdays up on Bob.\n2. Cy is 9.\n"
    _, puzzle = review(text, "", "b", "name", "Ann", "name", "Bob", "d", "2 years", "2", "")
    assert solve(puzzle).solution == (("Ann", "8"), ("Bob", "6"), ("Cy", "9"))


def test_an_order_is_turned_round_by_its_letter(review):
    text = "floor: 1, 2, 3\nname: Ann, Bob, Cy\n1. Ann lives above Bob.\n2. Cy lives on floor 2.\n"
    result, puzzle = review(text, "a", "")
    assert "Floor 1 is at the bottom." in result.stderr
    assert "Floor 1 is at the top." in result.stderr
    assert {tuple(row) for row in solve(puzzle).solution} == {("1", "Ann"), ("2", "Cy"), ("3", "Bob")}


def test_lists_can_be_replaced_added_and_removed(review):
    text = "name: Ann, Bob\nhat: fez, cap\npet: cat, hen\n1. Ann has the dog.\n2. Bob drinks tea.\n"
    _, puzzle = review(text, "Pet: cat, dog", "drink: tea, milk", "2", "")
    assert solve(puzzle).solution == (("Ann", "dog", "milk"), ("Bob", "cat", "tea"))


def test_a_text_with_no_lists_to_find_gets_them_from_the_user(review):
    result, puzzle = review("1. Ug has the flint.", "name: Ug, Og", "tool: flint, club", "")
    assert (result.exit_code, solve(puzzle).solution) == (0, (("Ug", "flint"), ("Og", "club")))


def test_giving_up_on_the_lists_saves_nothing(review):
    result, puzzle = review("1. Ug has the flint.", "")
    assert (result.exit_code, puzzle) == (2, None)


def test_wording_with_two_readings_is_asked_about_if_it_matters(review):
    text = f"{LISTS}1. Ann is left of Bob.\n2. Bob is in house 3.\n3. Cy has the fox.\n4. Ann sneezes around cats.\n"
    result, _ = review(text, "", "2", "Ann is directly left of Bob")
    assert result.exit_code == 0


def test_when_the_answers_run_out_the_rest_stays_as_it_was(review):
    result, puzzle = review(SNEEZES, "", "99")
    assert "not one of the answers" in result.stderr
    assert ([aside.text for aside in puzzle.set_aside], result.exit_code) == (["Ann sneezes around cats."], 1)


@pytest.mark.parametrize(("code", "heading"), [("de", "Die Listen"), ("zh", "列表"), ("ko", "목록")])
def test_it_asks_in_any_language(review, code, heading):
    result, _ = review(SNEEZES, "", "2", options=("--language", code))
    assert (result.exit_code, heading in result.stderr) == (0, True)


def test_no_question_is_asked_if_the_answers_could_not_be_saved(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "zebra-reviewed.txt").write_text("mine")
    for options in ((), ("-o", "nowhere/out.txt")):
        result = run("review", "zebra", *options, text="\n")
        assert (result.exit_code, "The lists" in result.stderr) == (2, False)
    assert (tmp_path / "zebra-reviewed.txt").read_text() == "mine"


def test_a_failed_solve_names_the_command(run):
    assert "zebra-reason review" in run("solve", "-", text=SNEEZES).stdout
    assert "zebra-reason review" in run("solve", "-", text="1. Ug has the flint.").stderr


def test_a_long_sentence_of_the_story_that_is_in_doubt_is_asked_about(review):
    story = "As the old caretaker never tires of telling visitors, the numbering of the floors is reversed."
    result, _ = review(f"{story}\nfloor: 1, 2\nname: Ann, Bob\n1. Ann lives above Bob.\n", "", "s")
    assert "1 of 1  As the old caretaker" in result.stderr
