"""First the story's lists, and then whatever else the clues speak of."""

import re

from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.atoms import is_syllabic
from zebra_reason.reading.layout import Passage
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.names import Names
from zebra_reason.reading.roles import Token, symbols
from zebra_reason.reading.scanning import scan
from zebra_reason.reading.topics import Listing
from zebra_reason.reading.unlisted.inference import inferred
from zebra_reason.reading.unlisted.story import story_lists
from zebra_reason.reading.unlisted.words import Scanned


def unlisted(
    prose: list[Passage], known: list[Listing], lexicon: Lexicon, deadline: Deadline
) -> tuple[list[Listing], list[Listing], set[Passage]]:
    """The categories that the story lists, those that are inferred, and the sentences that hold a list."""
    told, story, size = story_lists(_scanned(prose, known, lexicon, deadline), known, lexicon)
    clues = _scanned([sentence for sentence in prose if sentence not in story], known + told, lexicon, deadline)
    return told, inferred(clues, known + told, size, lexicon), story


def _scanned(prose: list[Passage], known: list[Listing], lexicon: Lexicon, deadline: Deadline) -> list[Scanned]:
    """The items that are known already are marked as mentions, so that they are not found again."""
    names = Names((Item(listing.name, item) for listing in known for item in listing.items), lexicon) if known else None
    found = []
    for sentence in prose:
        deadline.check()
        found.append(Scanned(sentence, _without_glosses(scan(sentence.text, lexicon, names, loosely=True))))
    return found


def _without_glosses(tokens: list[Token]) -> list[Token]:
    """In 던힐(Dunhill), the bracket only spells the name again."""
    for found in reversed(list(re.finditer(r"(?<=u)\([unv]+\)", symbols(tokens)))):
        if is_syllabic(tokens[found.start() - 1].text) and tokens[found.start() + 1].text.isascii():
            tokens = tokens[: found.start()] + tokens[found.end() :]
    return tokens
