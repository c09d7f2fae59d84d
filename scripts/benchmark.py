"""Time the product on puzzles that it makes itself. docs/figures.md has the results.

python scripts/benchmark.py [classics] [start] [reading] [sizes] [clues] [kinds] [growth] [teaching] [hints]
    [judging] [batch] [sets] [app]
"""

import gc
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

from zebra_reason import Item, Mark, Puzzle, assess, generate, hint, judge, load, read, solve
from zebra_reason.reading.sources import bundled_text
from zebra_reason.trace.model import Grade

Figures = Iterator[tuple[str, str]]
SEEDS = range(9)
COMMAND = [sys.executable, "-m", "zebra_reason"]


def milliseconds(work: Callable[[], object], runs: int = 3) -> float:
    """The least CPU time of a few runs."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def summary(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, most {max(times):.0f} ms"


def explained(puzzle: Puzzle) -> float:
    return milliseconds(lambda: solve(puzzle).to_dict())


def process(command: list[str]) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of CPU, and the megabytes of the largest process."""
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def random_puzzle(size: int, clues: int, seed: int) -> Puzzle:
    """True clues about a hidden solution, drawn at random. `generate` stops at eight rows."""
    random = Random(seed)
    columns = [[f"item{column}x{index}" for index in range(size)] for column in range(size)]
    row = {item: number for items in columns for number, item in enumerate(random.sample(items, size), 1)}
    lines = [f"house: {', '.join(str(number + 1) for number in range(size))}"]
    lines += [f"kind{column}: {', '.join(items)}" for column, items in enumerate(columns)]
    for id in range(1, clues + 1):
        a = random.choice(list(row))
        gap = random.choice([0, 0, 1, 1, 1, 2])
        b = random.choice([item for item in row if item != a and abs(row[item] - row[a]) == gap] or [a])
        low, high = sorted((a, b), key=row.__getitem__)
        forms = [f"{low} + {gap} == {high}", f"abs({a} - {b}) == {gap}", f"{low} < {high}"] if gap else [f"{a} == {b}"]
        lines.append(f"{id}. {f'{a} == {row[a]}' if random.random() < 0.1 else random.choice(forms)}")
    return read("\n".join(lines))


def classics() -> Figures:
    for name in ("einstein", "zebra"):
        puzzle = load(name)
        yield name, f"{milliseconds(partial(solve, puzzle), runs=10):.1f} ms"


def start() -> Figures:
    commands = [*COMMAND, "solve", "einstein"], [sys.executable, "-c", "import rich.console, rich.table, typer"]
    runs = [[process(command)[0] for command in commands] for _ in range(15)]
    ours, imports = map(min, zip(*runs, strict=True))
    yield "solve einstein, whole process", f"{1000 * ours:.0f} ms, {ours / imports:.1f} × the imports of rich and typer"


def reading() -> Figures:
    """Each text is read once, since the parser remembers the shapes of sentences."""
    texts = [generate(6, 6, "easy", seed=seed).text for seed in SEEDS]
    yield "read 6 × 6", summary([milliseconds(partial(read, text), runs=1) for text in texts])
    lists = "name: Ann, Bob, Cy\npet: cat, dog, fox\n1. Ann has the cat.\n2. "
    clauses = ["Bob is left of Cy or Ann", "the dog is next to the one who has the fox", "Ann, Bob or Cy"]
    long = [lists + " ".join((f"{clause} and " * 50).split()[:199]) + " Bob." for clause in clauses]
    yield "read a sentence of 200 words", summary([milliseconds(partial(read, text), runs=1) for text in long])


def sizes() -> Figures:
    for size in range(5, 11):
        clues = 3 * size * size // 2
        yield f"{size} × {size}, {clues} clues", summary([explained(random_puzzle(size, clues, s)) for s in SEEDS])


def clues() -> Figures:
    for count in (15, 30, 60, 100, 150):
        yield f"8 × 8, {count} clues", summary([explained(random_puzzle(8, count, seed)) for seed in SEEDS])


def kinds() -> Figures:
    for theme in ("knights", "teams", "suspects"):
        yield f"solve {theme}", summary([explained(generate(theme=theme, seed=seed).puzzle) for seed in SEEDS])
    yield "solve an exam game", f"{explained(load('radio-slots')):.0f} ms"
    yield "solve unknown ages", f"{explained(read(ages(20))):.0f} ms"


def ages(oldest: int) -> str:
    a, b, c = (f"value(age, {name})" for name in ("Ann", "Bob", "Cy"))
    clues = [f"{a} == 2 * {b}", f"{c} == {b} + 3", f"{a} + {b} + {c} == {4 * (oldest // 3) + 3}"]
    return "\n".join(["name: Ann, Bob, Cy", f"age [used any]: 1..{oldest}", *clues])


def liars(count: int) -> str:
    """Each calls the one before a knave."""
    names = [f"P{number}" for number in range(count)]
    claims = (f"says({b}, {a} == knave) and holds({b}) == ({b} == knight)" for a, b in pairwise(names))
    return "\n".join([f"name: {', '.join(names)}", "kind [used any]: knight, knave", "P0 == knight", *claims])


def exam(questions: int) -> str:
    opening, _, asked = bundled_text("radio-slots").partition("Which")
    first = "Which" + asked.partition("\n\n")[0]
    return opening + "\n\n".join([first] * questions)


def growth() -> Figures:
    """Each job at its usual size, and at ten times that."""
    puzzle = load("einstein")
    told = [thought.text for chapter in solve(puzzle).chapters for thought in chapter.telling]
    jobs = {
        "clues of a 6 × 6": lambda n: partial(solve, random_puzzle(6, 40 * n, 1)),
        "speakers": lambda n: partial(solve, read(liars(2 * n))),
        "numbers in a range": lambda n: partial(solve, read(ages(20 * n))),
        "exam questions": lambda n: partial(solve, read(exam(4 * n))),
        "lines to judge": lambda n: partial(judge, puzzle, "\n".join(told * n), time_limit=300),
    }
    for label, job in jobs.items():
        times, peaks = zip(*((milliseconds(work := job(n)), peak(work)) for n in (1, 10)), strict=True)
        yield f"10 × the {label}", f"{times[1] / times[0]:.1f} × the time, {peaks[1] / peaks[0]:.1f} × the memory"


def peak(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most


def judging() -> Figures:
    traces = [generate(5, 5, "medium", seed=seed).trace for seed in SEEDS]
    works = ["\n".join(thought.text for chapter in x.chapters for thought in chapter.telling) for x in traces]
    times = [milliseconds(partial(judge, x.puzzle, work), 1) for x, work in zip(traces, works, strict=True)]
    yield "judge the work on a 5 × 5", summary(times)


def sets() -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        for count in (1_000, 10_000):
            clock, _, memory = process([*COMMAND, "generate", "--count", str(count), "-o", f"{folder}/{count}.jsonl"])
            yield f"data set of {count}", f"{count / clock:.1f} puzzles a second, {memory:.0f} MB"


def teaching() -> Figures:
    for grade in Grade:
        making = [milliseconds(partial(generate, 5, 5, grade, seed=seed), runs=1) for seed in SEEDS]
        traces = [generate(5, 5, grade, seed=seed).trace for seed in SEEDS]
        hints = []
        for trace in traces:
            marks = [mark for step in trace.steps if step.depth == 0 for mark in step.marks]
            hints += [milliseconds(partial(hint, trace.puzzle, marks[:done]), 1) for done in range(0, len(marks), 8)]
        yield f"generate 5 × 5, {grade}", summary(making)
        yield f"solve 5 × 5, {grade}", summary([explained(trace.puzzle) for trace in traces])
        yield f"hint 5 × 5, {grade}", summary(hints)
        drafts = [replace(x.puzzle, clues=x.puzzle.clues[missing:]) for x in traces for missing in (0, 1, 2, 4, 8)]
        yield f"assess 5 × 5, {grade}", summary([milliseconds(partial(assess, draft), 1) for draft in drafts])


def hints() -> Figures:
    """Whole games by hints alone, with a wrong tick tried at every eighth move."""
    right, wrong = [], []
    for seed in SEEDS:
        trace, marks, random = generate(6, 6, "expert", seed=seed).trace, [], Random(seed)
        puzzle = trace.puzzle
        while (found := hint(puzzle, marks)).marks:
            right.append(milliseconds(partial(hint, puzzle, marks), 1))
            marks += found.marks
            if len(right) % 8 == 0:
                rows, columns = random.sample(trace.solution, 2), random.sample(range(len(puzzle.categories)), 2)
                a, b = (Item(puzzle.categories[at].name, row[at]) for row, at in zip(rows, columns, strict=True))
                wrong.append(milliseconds(partial(hint, puzzle, [*marks, Mark(a, b, True)]), 1))
    for label, times in (("hint 6 × 6, expert", right), ("the same, on a wrong mark", wrong)):
        yield label, f"{summary(times)}; {sum(time > 100 for time in times)} of {len(times)} over 100 ms"


def batch() -> Figures:
    texts = [generate(4, 4, "medium", seed=seed).text for seed in range(100)]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "puzzles.jsonl")
        for count in (300, 3000):
            source.write_text("".join(json.dumps({"text": texts[n % 100]}) + "\n" for n in range(count)))
            clock, cpu, memory = process([*COMMAND, "batch", str(source)])
            yield f"batch of {count}", f"{clock:.1f} s, {cpu / clock:.1f} cores busy, {memory:.0f} MB"


def app() -> Figures:
    """By the clock, from the click on "Read it" until Chromium has loaded the reading."""
    from playwright.sync_api import Page, sync_playwright

    def paste(tab: Page, address: str, text: str) -> float:
        tab.goto(address)
        tab.fill("#text", text)
        start = time.perf_counter()
        tab.click("button.primary")
        tab.wait_for_selector(".scripted #verdict")
        return 1000 * (time.perf_counter() - start)

    texts = [generate(5, 5, "medium", seed=seed).text for seed in range(2 * len(SEEDS))]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command, environment = [*COMMAND, "serve", "--port", "0"], os.environ | {"XDG_STATE_HOME": folder}
        server = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment, text=True
        )
        try:
            address = server.stdout.readline().strip()
            tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            yield "paste a 5 × 5", summary([paste(tab, address, text) for text in texts[::2]])
            tab.request.post(f"{address}make", form={"count": 200, "houses": 8, "categories": 8})
            yield "the same, beside a slow set", summary([paste(tab, address, text) for text in texts[1::2]])
        finally:
            server.terminate()


if __name__ == "__main__":
    gc.set_threshold(10_000)  # As the command and the app do.
    parts = {
        part.__name__: part
        for part in (classics, start, reading, sizes, clues, kinds, growth, teaching, hints, judging, batch, sets, app)
    }
    for name in sys.argv[1:] or parts:
        for label, figure in parts[name]() if name in parts else sys.exit(__doc__):
            print(f"{label:32}{figure}", flush=True)
