import pytest

from tests.puzzles import build, categories
from zebra_reason import read, verify
from zebra_reason.constraints.network import Network
from zebra_reason.engine.machine import Engine
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.solving.solver import Solver
from zebra_reason.techniques.catalogue import CATALOGUE
from zebra_reason.trace.model import Grade


def houses(size, count, clues):
    return build(categories(size, count), *clues.split(";"))


def grid(size, count, clues):
    return build(categories(size, count, houses=False), *clues.split(";"))


def people(count, sorts, clues):
    names = ", ".join(["Ann", "Bob", "Cy", "Di", "Ed", "Flo"][:count])
    return read(f"name: {names}\n{sorts}\n" + "".join(f"{n}. {x}\n" for n, x in enumerate(clues.split("; "), 1)))


TEAMS, KNIGHTS, THIEF = "team [used 2]: red, blue", "kind [role, used any]: knight, knave", "role [each 0..1]: thief"
ONE_TRUE = "count(holds(x) for x in name) == 1"

# For each technique, a puzzle that needs it and the first step that it makes there.
NEEDS = {
    "direct-clue": (
        houses(2, 1, "Ann == 1"),
        "Ann is in house 1 (clue 1).",
    ),
    "last-option": (
        houses(3, 1, "Ann == 1; Bob == 2"),
        "Ann and Bob are elsewhere (steps 1 and 2), which leaves Cy for house 3.",
    ),
    "same-row": (
        houses(2, 2, "Ann == dog; Ann == 2"),
        "Ann owns the dog (clue 1) and is in house 2 (step 1), so the dog owner is in house 2.",
    ),
    "edge": (
        houses(2, 1, "Bob < Ann"),
        "Bob is somewhere left of Ann (clue 1), and so is in house 1.",
    ),
    "neighbour": (
        houses(4, 1, "Cy == 1; abs(Cy - Ann) == 1; Bob == 4"),
        "Cy is next to Ann (clue 2) and is in house 1 (step 1), so Ann is in house 2.",
    ),
    "offset": (
        houses(4, 1, "Ann == 2; Ann + 1 == Bob; Cy != 4"),
        "Ann is directly left of Bob (clue 2) and is in house 2 (step 1), so Bob is in house 3.",
    ),
    "order": (
        houses(5, 1, "Cy < Di; Ed < Bob; Ann == 4; Cy == 3"),
        (
            "Cy is somewhere left of Di (clue 1) and is in house 3 (step 2), so Di is in house 4 or 5. House 4 "
            "has Ann (step 1), which leaves house 5."
        ),
    ),
    "between": (
        houses(4, 2, "Ann == 3; fox < cat < Di or Di < cat < fox; Bob < Di < dog or dog < Di < Bob"),
        (
            "The cat owner is somewhere between the fox owner and Di (clue 2), and Di is in house 2 (step 2), so "
            "the fox owner is in house 4."
        ),
    ),
    "implied-difference": (
        houses(4, 2, "Ann == cat; Bob < fox < hen or hen < fox < Bob; Di == 2; fox != 2"),
        ("The fox owner is somewhere between Bob and the hen owner (clue 2), so Bob does not own the fox or the hen."),
    ),
    "either-or": (
        grid(3, 3, "Ann == cat or Ann == tea; Bob == cat; Cy == dog; Cy == milk"),
        ("Ann is either the cat owner or the tea drinker (clue 1), but owns the fox (step 4), and so drinks tea."),
    ),
    "modus-ponens": (
        houses(3, 2, "if_then(Ann == 1, Bob == cat); Ann == 1; Bob == 2; dog == 1"),
        ("If Ann is in house 1, then Bob owns the cat (clue 1), and Ann is in house 1 (step 1), so Bob owns the cat."),
    ),
    "contraposition": (
        houses(3, 2, "if_then(Ann == cat, Bob == 1); Ann == 1; Bob == 2; dog == 2"),
        (
            "If Ann owns the cat, then Bob is in house 1 (clue 1), but Ann is in house 1 (step 1), so the “if” "
            "part must fail too: Ann does not own the cat."
        ),
    ),
    "unaligned-pair": (
        houses(3, 3, "Ann == 1 and cat == tea or Ann == tea and cat == 1; Ann == 3; Bob == 1; dog == 2; milk == 2"),
        (
            "Either Ann is in house 1 and the cat owner drinks tea, or Ann drinks tea and the cat owner is in "
            "house 1 (clue 1), but Bob is in house 1 (step 2), so Ann drinks tea, and the cat owner is in house "
            "1."
        ),
    ),
    "counting": (
        houses(3, 2, "count(fox == Ann, Cy == 1) == 1; Cy == 3; dog == 1"),
        (
            "Exactly one of these is true: Ann owns the fox; Cy is in house 1 (clue 1), and Cy is in house 3 "
            "(step 1), so Ann owns the fox."
        ),
    ),
    "roll-call": (
        grid(
            4,
            3,
            "juice != fox; cocoa != Di; Cy != tea; distinct(milk, Cy, hen, cat); hen != tea; fox != Di; Ann != m"
            "ilk; tea != Di; fox != cocoa",
        ),
        (
            "The milk drinker, Cy, the hen owner and the cat owner are all different (clue 4). That is all of "
            "them, so one is the tea drinker. But Cy does not drink tea (step 1), and the hen owner does not "
            "drink tea (step 2), so the cat owner drinks tea."
        ),
    ),
    "clue-cases": (
        houses(3, 2, "dog < cat; fox == 2; fox < Ann; Bob % 2 == cat % 2"),
        (
            "Bob and the cat owner have numbers that are both odd or both even (clue 4), and the cat owner is in "
            "house 3 (step 4), so Bob is in house 1 or 3. House 3 has Ann (step 2), which leaves house 1."
        ),
    ),
    "reserved-pair": (
        houses(6, 1, "abs(Ann - Ed) == 1; abs(Ann - Bob) == 1; Ann == 4; abs(Ed - Flo) == 1; abs(Di - Flo) == 1"),
        (
            "Bob is not in house 1, 2 or 6 (step 5), house 4 has Ann (step 1), and Ed is not in house 1, 2 or 6 "
            "(step 2). Between them, Bob and Ed use up houses 3 and 5. So Cy is not in house 3 or 5, and Di is "
            "not in house 3 or 5."
        ),
    ),
    "nothing-in-common": (
        houses(
            4,
            3,
            "juice != 3; Cy != 2; dog == Di; Bob < cat < tea or tea < cat < Bob; hen == cocoa; tea != 2; Cy == j"
            "uice; fox != 4",
        ),
        (
            "House 4 does not have the cat or the fox (steps 1 and 2). House 4 has the dog or the hen. But Di "
            "owns the dog (clue 3), Cy drinks juice (clue 7), and the hen owner drinks cocoa (clue 5), so Cy is "
            "not in house 4."
        ),
    ),
    "both-ways": (
        grid(
            3,
            3,
            "cat == tea or cat == Ann; (cocoa == Bob) != (cocoa == Cy); (fox == cocoa) != (fox == Cy); milk == B"
            "ob or milk == fox",
        ),
        (
            "The cat owner is either the tea drinker or Ann (clue 1), and Ann drinks tea (step 7). If the cat "
            "owner drinks tea, then Ann owns the cat; otherwise Ann owns the cat. Either way, Ann owns the cat."
        ),
    ),
    "always-covered": (
        houses(5, 1, "abs(Cy - Bob) == 1; Ann < Ed; abs(Cy - Di) == 1; Cy < Bob; Bob < Ann"),
        (
            "Cy is next to Di (clue 3), and house 4 has Ann (step 8). Cy and Di have houses 1 and 2, or houses 2 "
            "and 3, and each way uses house 2. So Bob is not in house 2."
        ),
    ),
    "reserved-triple": (
        houses(6, 1, "Bob <= 3; Di <= 2; Ed <= 3; abs(Ed - Cy) == 2; abs(Cy - Ann) == 2"),
        (
            "Bob is not in house 4, 5 or 6 (step 4), Di is not in house 4, 5 or 6 (step 5), and Ed is not in "
            "house 4, 5 or 6 (step 1). Between them, Bob, Di and Ed use up houses 1, 2 and 3. So Ann is not in "
            "house 1, 2 or 3, Flo is not in house 1, 2 or 3, and Cy is not in house 1 or 3."
        ),
    ),
    "double-neighbour": (
        houses(5, 1, "abs(Cy - Ed) == 1; Di < Bob; Ed < Ann; abs(Ann - Cy) == 1; Bob < Ann"),
        (
            "Cy is next to Ed (clue 1), and Ann is next to Cy (clue 4). If Cy is in house 5, then Ed is in house "
            "4, and Ann is in house 4, but two neighbours cannot share one place. So Cy is not in house 5."
        ),
    ),
    "room": (
        houses(5, 1, "abs(Ann - Bob) == 1; Ed < Di; Bob + 1 == Cy; Ann < Ed"),
        (
            "Ann is next to Bob (clue 1), and Bob is directly left of Cy (clue 3). If Bob is in house 1, then Ann"
            " is in house 2, and Cy is in house 2, but they cannot all fit there. So Bob is not in house 1."
        ),
    ),
    "chain": (
        houses(4, 2, "Cy == fox; hen < dog; Ann % 2 == cat % 2; hen == Bob; Ann < cat"),
        (
            "Ann and the cat owner have numbers that are both odd or both even (clue 3), Ann is somewhere left of"
            " the cat owner (clue 5), and Ann is not in house 1 (step 4). If the cat owner is in house 3, then by"
            " clue 3 Ann is in house 1 or 3, but by clue 5 Ann is in house 1 or 2. So the cat owner is not in "
            "house 3."
        ),
    ),
    "empty-place": (
        houses(
            4,
            3,
            "abs(hen - cocoa) == 1; abs(Di - milk) == 1; juice < Di; abs(Cy - dog) == 1; abs(Ann - Di) == 1; dog"
            " < milk; Ann < cat; tea < Bob; abs(hen - milk) == 1",
        ),
        (
            "The hen owner is next to the milk drinker (clue 9), the hen owner is next to the cocoa drinker (clue"
            " 1), and house 4 does not have tea or juice (steps 1 and 2). If the hen owner is in house 2, then "
            "the milk drinker is in house 1 or 3, and the cocoa drinker is in house 1 or 3, and no drink is left "
            "for house 4. So the hen owner is not in house 2."
        ),
    ),
    "full": (
        people(6, "team [used 0..2]: red, blue, green", "Ann == red; Bob == red; Cy == blue; Di == blue"),
        (
            "Cy and Di are on the blue team (steps 3 and 4), and there is no room for more, so neither Ed nor Flo"
            " is on the blue team."
        ),
    ),
    "just-enough": (
        people(3, "team [used any]: red [used 2..3], blue, green", "Ann == blue"),
        (
            "Ann is on the blue team (step 1), but at least two of the three are on the red team, so Bob and Cy "
            "are on the red team."
        ),
    ),
    "teammates": (
        people(4, TEAMS, "Ann == red; same(team, Ann, Bob)"),
        ("Ann and Bob are on the same team (clue 2), and Ann is on the red team (step 1), so Bob is on the red team."),
    ),
    "speaker": (
        people(2, KNIGHTS, "Bob == knave; says(Ann, Bob == knave) == (Ann == knight)"),
        "Ann is telling the truth (step 2), and so is a knight (clue 2).",
    ),
    "statement": (
        people(2, KNIGHTS, "Ann == knave; says(Ann, Bob == knave) == (Ann == knight)"),
        "Ann's statement “Bob is a knave” is false (step 2), so Bob is a knight.",
    ),
    "own-words": (
        people(2, KNIGHTS, "says(Ann, Ann == knave and Bob == knave) == (Ann == knight)"),
        (
            "Ann says “Ann and Bob are knaves”. If Ann is a knight, that has to be the truth, yet it "
            "would be false (clue 1). So Ann is a knave."
        ),
    ),
    "opposite-statements": (
        people(3, THIEF, f"says(Ann, Bob == thief); says(Bob, Bob != thief); says(Cy, Cy != thief); {ONE_TRUE}"),
        (
            "Ann says “Bob is the thief”, and Bob says “Bob is not the thief”. These contradict each other, so "
            "exactly one of the two is true. But exactly one of the statements is true (clue 4), so Cy is lying."
        ),
    ),
    "implication": (
        people(
            3,
            THIEF,
            f"says(Ann, Bob == thief); says(Bob, Cy != thief); says(Cy, Bob == thief); {ONE_TRUE}",
        ),
        (
            "Ann says “Bob is the thief”, and Bob says “Cy is not the thief”. If Ann's statement is true, then so"
            " is Bob's statement. But exactly one of the statements is true (clue 4), so Ann is lying."
        ),
    ),
    "each-suspect": (
        people(
            3,
            THIEF,
            f"says(Ann, Bob == thief or Cy == thief); says(Bob, Ann == thief or Cy == thief); "
            f"says(Cy, Bob == thief); {ONE_TRUE}",
        ),
        (
            "Ann says “The thief is Bob or Cy”. Bob says “The thief is Ann or Cy”. If Cy is the thief, then Ann "
            "and Bob are telling the truth. But exactly one of the statements is true (clue 4), so Cy is not the "
            "thief."
        ),
    ),
}
RULED = [technique for technique in CATALOGUE if technique.rules]


def is_solved_by(puzzle, techniques):
    engine = Engine(Network(puzzle, Deadline()), techniques, Deadline())
    engine.advance()
    return engine.board.is_solved


@pytest.mark.parametrize("technique", RULED, ids=lambda technique: technique.name)
def test_the_puzzle_needs_the_technique(technique):
    """A later technique can often stand in for a hard one, or for one about statements, so those are left out."""
    others = [other for other in CATALOGUE if other.grade.level <= technique.grade.level and other is not technique]
    if technique.grade is Grade.HARD or technique.name == "opposite-statements":
        others = list(CATALOGUE[: CATALOGUE.index(technique)])
    puzzle, _ = NEEDS[technique.name]
    assert not is_solved_by(puzzle, others)
    assert is_solved_by(puzzle, [*others, technique])


@pytest.mark.parametrize("technique", RULED, ids=lambda technique: technique.name)
def test_its_step_gives_the_reason(technique):
    """In the first proof, since an easier one may go round a hard technique."""
    puzzle, sentence = NEEDS[technique.name]
    trace = Solver(puzzle, Deadline()).trace(in_chapters=False)
    assert next(step.text for step in trace.steps if step.technique == technique.name) == sentence
    assert (trace.status, trace.grade) == ("solved", technique.grade)
    assert verify(trace) is None
