import os
import re
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from zebra_reason import PuzzleError, generate, generate_set, interpret, read, solutions, solve, verify
from zebra_reason.constraints.network import Network
from zebra_reason.engine.deduction import WHAT_IF
from zebra_reason.engine.machine import Engine
from zebra_reason.languages.language import codes, theme_names
from zebra_reason.puzzle.errors import OutOfTime
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import evaluator
from zebra_reason.teaching.generating.casting import setting_of
from zebra_reason.teaching.generating.forms import Oracle
from zebra_reason.teaching.generating.recipes import mix, recipe, smallest, without
from zebra_reason.teaching.generating.sorts import FAMILIES, HOMES
from zebra_reason.teaching.generating.text import puzzle_text
from zebra_reason.teaching.generating.themes import bundled
from zebra_reason.teaching.generating.wording import worded
from zebra_reason.techniques.catalogue import CATALOGUE, up_to
from zebra_reason.trace.model import Grade


def is_solved_by(puzzle, techniques):
    if WHAT_IF in techniques:
        return solve(puzzle).status == "solved"
    engine = Engine(Network(puzzle, Deadline()), techniques, Deadline())
    engine.advance()
    return engine.board.is_solved


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["street", "party", "lies"])
@pytest.mark.parametrize("grade", Grade)
def test_the_grade_is_true_and_no_clue_is_spare(grade, theme):
    puzzle = read(generate(4, 3, grade, seed=1, theme=theme).text)
    assert len(list(solutions(puzzle, 2))) == 1
    assert is_solved_by(puzzle, up_to(grade))
    assert grade is Grade.EASY or not is_solved_by(puzzle, up_to(list(Grade)[grade.level - 1]))
    for spare in puzzle.clues:
        rest = replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue is not spare))
        assert len(list(solutions(rest, 2))) > 1 or not is_solved_by(rest, up_to(grade))


@pytest.mark.slow
@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("grade", Grade)
def test_every_grade_reads_back_in_every_language(grade, code):
    new = generate(4, 2, grade, seed=2, language=code)
    trace = solve(read(new.text))
    assert (trace.language, trace.grade, trace.solution, trace.puzzle.set_aside) == (
        code,
        grade,
        new.trace.solution,
        (),
    )
    assert verify(trace) is None


def truth_table(puzzle, logic):
    """Whether it holds, in the same few hundred arrangements of any puzzle with these items."""
    random, size, first = Random(0), puzzle.size, puzzle.rows
    slots = {item: n for n, item in enumerate(item for category in puzzle.categories for item in category.members)}
    holds = evaluator(
        logic, lambda t: lambda case: first.values[case[slots[t.item]]] if t.scale else case[slots[t.item]] + 1
    )
    for _ in range(200):
        yield holds([*range(size), *(k for _ in puzzle.categories[1:] for k in random.sample(range(size), size))])


@pytest.mark.slow
@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("theme", theme_names())
def test_every_form_of_clue_reads_back_with_its_meaning(theme, code):
    random = Random(theme)
    setting = setting_of(bundled(theme, code), 5, 8, random)
    oracle, forms = Oracle(setting.blank, random), mix(Grade.MEDIUM, 5, 8, has_lies=theme == "lies")
    drawn = [oracle.statement({form: 1, "same": 1e-9}) for form in forms]
    puzzle = worded(setting, list({(x.form, frozenset(x.items)): x for x in drawn}.values()), 0)
    again = read(puzzle_text(puzzle))
    reading = interpret(puzzle_text(puzzle))
    assert (again.set_aside, reading.notes[len(again.groups) :]) == ((), ())
    assert [category.items for category in again.categories] == [category.items for category in puzzle.categories]
    for clue in puzzle.clues:
        assert [*truth_table(again, again.clue(clue.id).logic)] == [*truth_table(puzzle, clue.logic)], clue.text


@pytest.mark.slow
@pytest.mark.parametrize("technique", CATALOGUE, ids=lambda technique: technique.name)
def test_a_puzzle_needs_the_technique_that_was_asked_for(technique):
    plan = recipe(technique)
    size = () if technique.name in HOMES else (plan.rows + (plan.rows < 4), plan.categories)
    new = generate(*size, seed=1, technique=technique.name, time_limit=60)
    trace = solve(read(new.text))
    assert trace.grade == technique.grade
    assert technique.name in {step.technique for step in trace.steps}
    assert technique.grade is Grade.EASY or technique.name in HOMES or not is_solved_by(new.puzzle, without(technique))


@pytest.mark.parametrize("grade", list(Grade)[:3])
def test_the_smallest_size_that_is_not_refused_can_be_made(grade):
    for theme in ("street", "quiz"):
        rows, categories = smallest(grade, bundled(theme, "en").has_places)[0]
        assert generate(rows, categories, grade, seed=1, theme=theme).trace.grade == grade


def test_a_seed_gives_one_puzzle_in_every_process_and_language():
    command = [sys.executable, "-m", "zebra_reason", "generate", "--seed", "7", "--grade", "hard"]
    printed = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONHASHSEED": "1"}).stdout
    assert printed == generate(grade="hard", seed=7).text != generate(grade="hard", seed=8).text
    steps = {tuple(step.clues for step in generate(seed=7, language=code).trace.steps) for code in codes()}
    assert len(steps) == 1


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"houses": 2, "grade": "expert"}, "too small to be expert. It takes at least 3 houses"),
        ({"houses": 2, "categories": 1, "grade": "medium"}, "too small to be medium"),
        ({"houses": 9}, "Choose from 2 to 8"),
        ({"categories": 0}, "Choose from 1 to 8"),
        ({"grade": "tough"}, "easy, medium, hard, expert"),
        ({"technique": "chains"}, "Did you mean “chain”"),
        ({"technique": "chain", "grade": "easy"}, "hard at least"),
        ({"technique": "reserved-triple", "houses": 4}, "at least 6 houses"),
        ({"technique": "roll-call", "houses": 7}, "5 or fewer"),
        ({"technique": "between", "theme": "party"}, "has no places"),
        ({"own": "pet: cat, dog", "houses": 3}, "“pet” has only 2 items"),
        ({"own": "pet: cat, dog", "categories": 2}, "but list 1"),
        ({"own": "pet: cat, dog", "theme": "fair"}, "Leave out --theme"),
        ({"theme": "lies", "categories": 1, "grade": "hard"}, "takes two categories"),
        ({"theme": "lie"}, "Did you mean “lies”"),
        ({"own": "Nothing to see."}, "No categories"),
    ],
)
def test_what_cannot_be_made_is_refused(request_, message):
    with pytest.raises(PuzzleError, match=message):
        generate(**request_)


def test_the_time_limit_holds():
    with pytest.raises(OutOfTime):
        generate(8, 8, "hard", time_limit=0.05)


def test_own_lists_may_differ_in_length_and_layout():
    new = generate(own="Our class\n\nNames:\n- Aisha\n- Tom\n- Li\n- José\n\nplanet: Mars, Venus, Saturn\n", seed=1)
    assert [category.name for category in new.puzzle.categories] == ["house", "Names", "planet"]
    assert new.puzzle.size == 3
    assert "=>" not in new.text
    assert solve(read(new.text)).solution == new.trace.solution


@pytest.mark.parametrize("own", ["name: Ann, Ben, Cy\nword: left, not, or", "name: <b>, [bold], =1+1\nage: 1, 2, 3"])
def test_own_items_of_any_name_read_back(own):
    for seed in range(3):
        new = generate(own=own, seed=seed)
        trace = solve(read(new.text))
        assert (trace.solution, trace.grade, trace.puzzle.set_aside) == (new.trace.solution, Grade.MEDIUM, ())


@pytest.mark.parametrize(
    ("own", "code"),
    [
        ("name: Ann, Ben, Cy\npet: cat, dog, fox", "en"),
        ("Name: Anna, Ben, Jörg\nTier: Hund, Katze, Maus", "de"),
        ("姓名：张三、李四、王五\n宠物：猫、狗、鱼", "zh"),
        ("이름: 철수, 영희, 민수\n동물: 고양이, 개, 토끼", "ko"),
    ],
)
def test_own_lists_give_a_puzzle_in_their_language(own, code):
    new = generate(own=own, seed=1)
    assert (new.trace.language, read(new.text).language, "=>" in new.text) == (code, code, False)


@pytest.mark.slow
def test_the_kinds_of_clue_follow_the_grade():
    texts = {grade: "".join(x.text for x in generate_set(12, grade=grade, seed=1)) for grade in ("easy", "medium")}
    assert all("one of the girls" in text or "one of the boys" in text for text in texts.values())
    for words in (". If ", "Exactly one of these"):
        assert words in texts["medium"] and words not in texts["easy"]
    assert "=>" not in texts["medium"]


@pytest.mark.slow
@pytest.mark.parametrize("code", codes())
def test_three_rumors_in_three_houses_are_no_list(code):
    for new in generate_set(6, 3, 2, "medium", seed=1, theme="lies", language=code):
        assert solve(read(new.text)).solution == new.trace.solution


@pytest.mark.parametrize("grade", Grade)
def test_every_puzzle_of_the_theme_with_lies_has_one(grade):
    assert all("is a lie" in new.text for new in generate_set(3, 3, 3, grade, seed=1, theme="lies"))


@pytest.mark.parametrize(
    ("grade", "count", "grades"),
    [
        ("easy-hard", None, "easy medium hard"),
        ("Easy to Hard", 2, "easy hard"),
        ("easy..hard", 5, "easy easy medium medium hard"),
        ("medium", 2, "medium medium"),
    ],
)
def test_a_set_climbs(grade, count, grades):
    made = generate_set(count, 3, 2, grade, seed=4)
    assert [new.trace.grade for new in made] == grades.split()
    assert made[1].text == generate(3, 2, made[1].trace.grade, seed=5).text


@pytest.mark.parametrize(
    ("grade", "count", "message"), [("hard-easy", 3, "Write easy-hard"), ("easy", 201, "1 to 200")]
)
def test_a_set_that_cannot_be_made_is_refused(grade, count, message):
    with pytest.raises(PuzzleError, match=message):
        generate_set(count, grade=grade)


@pytest.mark.slow
@pytest.mark.parametrize(("family", "grade"), [(name, grade) for name, x in FAMILIES.items() for grade in x.sizes])
def test_people_of_a_few_sorts_come_at_their_true_grade(family, grade):
    code = ["en", "de", "zh", "ko"][(grade.level + len(family)) % 4]
    new = generate(grade=grade, theme=family, seed=2, language=code)
    trace = solve(read(new.text))
    assert (trace.status, trace.grade, trace.solution, verify(trace)) == ("solved", grade, new.trace.solution, None)
    assert grade is Grade.EASY or not is_solved_by(new.puzzle, up_to(list(Grade)[grade.level - 1]))
    assert "=>" not in new.text


@pytest.mark.parametrize(
    ("scale", "words"),
    [
        ("age: 9, 10, 11, 12", r"is \d+ years old|older|younger"),
        ("height: 130 cm, 135 cm, 140 cm, 145 cm", r"is \d+ cm tall|taller|shorter"),
        ("score: 12, 14, 16, 18", r"has a (?:\w+ )?score"),
    ],
)
def test_a_teachers_lists_read_as_english(scale, words):
    lists = f"name: Ann, Ben, Olga, Dev\n{scale}\nlunch: sandwich, soup, pizza, pie\nride: bus, bike, tram, train\n"
    new = generate(4, 4, "medium", seed=1, own=f"{lists}subject: art, history, music, science")
    text = " ".join(part.text for part in (*new.puzzle.clues, *new.trace.steps))
    assert re.search(words, text) and "=>" not in new.text
    assert not re.search(
        r"has the (?:age|height|score)|higher height|eats (?!the)|picks (?:bus|bike|tra|the art)", text
    )
