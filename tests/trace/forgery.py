"""Ways to tamper with a trace in its JSON form. Each changes it in place, or raises IndexError if it cannot."""


def drop_premise(trace, chance):
    premises = chance.choice([step["premises"] for step in trace["steps"] if step["premises"]])
    premises.remove(chance.choice(premises))


def drop_clue(trace, chance):
    clues = chance.choice([step["clues"] for step in trace["steps"] if step["clues"]])
    clues.remove(chance.choice(clues))


def drop_step(trace, chance):
    trace["steps"].remove(chance.choice(trace["steps"]))


def flip_mark(trace, chance):
    mark = chance.choice([mark for step in trace["steps"] for mark in step["marks"]])
    mark[2] = not mark[2]


def flip_premise(trace, chance):
    mark = chance.choice([mark for step in trace["steps"] for mark in step["premises"]])
    mark[2] = not mark[2]


def move_mark(trace, chance):
    mark = chance.choice([mark for step in trace["steps"] for mark in step["marks"]])
    category = next(c for c in trace["puzzle"]["categories"] if mark[1].startswith(c["name"] + ":"))
    mark[1] = f"{category['name']}:{chance.choice(category['items'])}"


def swap_cells(trace, chance):
    first, second = chance.sample(chance.choice([trace["solution"], *trace.get("examples", [])]), 2)
    column = chance.randrange(1, len(first))
    first[column], second[column] = second[column], first[column]


def swap_logic(trace, chance):
    chance.choice(trace["puzzle"]["clues"])["logic"] = chance.choice(trace["puzzle"]["clues"])["logic"]


def change_depth(trace, chance):
    chance.choice(trace["steps"])["depth"] += 1


def change_status(trace, chance):
    trace["status"] = chance.choice(["solved", "answered", "excerpt"])


def change_clash(trace, chance):
    chance.choice(trace.get("clash", []))
    trace["clash"] = sorted({*trace["clash"]} ^ {chance.choice(trace["puzzle"]["clues"])["id"]})


FORGERIES = [
    drop_premise, drop_clue, drop_step, flip_mark, flip_premise, move_mark, swap_cells, swap_logic, change_depth,
    change_status, change_clash,
]  # fmt: skip
