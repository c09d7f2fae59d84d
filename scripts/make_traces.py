"""Makes traces/ anew from the bundled puzzles. Run it whenever an explanation or an export changes."""

from pathlib import Path

from zebra_reason.files import write_atomically
from zebra_reason.reading.sources import bundled_puzzles
from zebra_reason.solving.solver import solve
from zebra_reason.views.exports.export import FORMATS

FOLDER = Path(__file__).resolve().parents[1] / "traces"
CLASSICS = ("einstein", "zebra")


def traces() -> dict[str, str]:
    """The text of each file, by its name: the classics in every format, and the other puzzles as JSON."""
    solved = {name: solve(puzzle) for name, puzzle in bundled_puzzles().items()}
    return {
        name + suffix: FORMATS[suffix](trace)
        for name, trace in solved.items()
        for suffix in (FORMATS if name in CLASSICS else [".json"])
    }


if __name__ == "__main__":
    current = traces()
    FOLDER.mkdir(exist_ok=True)
    for file in FOLDER.iterdir():
        if file.suffix in FORMATS and file.name not in current:
            file.unlink()
    for name, text in current.items():
        write_atomically(FOLDER / name, text)
