"""How many bad replies the checks catch: `python scripts/corrupt_replies.py IN.jsonl [COUNT]`.

Each line has a `text` and a `reply`, which counts as good if it gives a one-to-one grid with one solution. Each
corrupted reply has one fault, made at random with a fixed seed.
"""

import json
import random
import sys
from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from itertools import cycle, islice
from pathlib import Path
from typing import Any, TypeAlias

from zebra_reason import Puzzle, PuzzleError, Reply, read, solutions
from zebra_reason.puzzle.tables import names_in
from zebra_reason.reading.assisted.reply import content

Data: TypeAlias = dict[str, Any]

MADE_UP = ["Quentin", "walrus", "saffron", "Lisbon", "trombone", "juggler"]


def slip_the_answer(data: Data, puzzle: Puzzle, chance: random.Random) -> None:
    """A tick of the solution joins a clue's logic, or takes its place."""
    row = chance.choice(next(iter(solutions(puzzle, 1))))
    cells = zip(puzzle.categories, row, strict=True)
    a, b = chance.sample([f"{category.name}:{x}" for category, cell in cells for x in names_in(cell)], 2)
    clue = chance.choice(clues(data))
    clue["logic"] = chance.choice([f"({clue['logic']}) and {a!r} == {b!r}", f"{a!r} == {b!r}"])


def drop_a_clue(data: Data, puzzle: Puzzle, chance: random.Random) -> None:
    """It is left out, or called story."""
    at = data["sentences"].index(clue := chance.choice(clues(data)))
    data["sentences"][at : at + 1] = chance.choice([[], [{"text": clue["text"], "role": "story"}]])


def invent_an_item(data: Data, puzzle: Puzzle, chance: random.Random) -> None:
    """It takes the place of a real one, in its list and wherever the logic uses that."""
    named = [c for c in data["categories"] if not all(str(item).isdigit() for item in c["items"])]
    category = chance.choice(named or data["categories"])
    old, new = chance.choice(category["items"]), chance.choice(MADE_UP)
    category["items"] = [new if item == old else item for item in category["items"]]
    for clue in clues(data):
        for key in {"logic", "otherwise"} & clue.keys():
            clue[key] = clue[key].replace(f"'{old}'", f"'{new}'").replace(f":{old}'", f":{new}'")
    data["groups"] = {name: [new if x == old else x for x in items] for name, items in data.get("groups", {}).items()}


def clues(data: Data) -> list[Data]:
    return [sentence for sentence in data["sentences"] if "logic" in sentence]


def is_flagged(text: str, data: Data) -> bool:
    try:
        return bool(read(text, reply=json.dumps(data)).doubts)
    except PuzzleError:
        return True


def good_replies(path: Path) -> list[tuple[str, Data, Puzzle]]:
    good = []
    for entry in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        try:
            puzzle = read(entry["text"], reply=entry["reply"])
        except PuzzleError:
            continue
        if puzzle.is_square and len(list(solutions(puzzle, 2))) == 1:
            good.append((entry["text"], content(Reply(entry["reply"])), puzzle))
    return good


def main(path: str, count: str = "100") -> None:
    good, chance = good_replies(Path(path)), random.Random(0)
    print(f"good replies flagged: {sum(bool(puzzle.doubts) for _, _, puzzle in good)} of {len(good)}")
    # One that is flagged already would be caught whatever was done to it.
    clean = [reply for reply in good if not reply[2].doubts]
    faults: list[Callable[[Data, Puzzle, random.Random], None]] = [slip_the_answer, drop_a_clue, invent_an_item]
    tried, flagged = Counter[str](), Counter[str]()
    for fault in islice(cycle(faults), int(count)):
        text, data, puzzle = chance.choice(clean)
        fault(data := deepcopy(data), puzzle, chance)
        tried[fault.__name__] += 1
        flagged[fault.__name__] += is_flagged(text, data)
    for name in tried:
        print(f"{name.replace('_', ' ')}: {flagged[name]} of {tried[name]} flagged")
    print(f"in all: {flagged.total()} of {tried.total()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
