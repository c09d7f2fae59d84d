"""First the story's lists, and then whatever else the clues speak of."""

import re
from dataclasses import replace

from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.atoms import is_syllabic
from zebra_reason.reading.layout import Passage
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.names import Names
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.scanning import scan
from zebra_reason.reading.topics import Listing
from zebra_reason.reading.unlisted.inference import inferred
from zebra_reason.reading.unlisted.story import story_lists
from zebra_reason.reading.unlisted.words import Scanned

_LONGEST_SENTENCE = 500
"""In tokens. The search takes the square of a sentence's length."""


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
    has_letter_names = any(re.search(r"\bB\b", sentence.text) for sentence in prose)
    found = []
    for sentence in prose:
        deadline.check()
        tokens = _without_glosses(scan(sentence.text, lexicon, names, loosely=True))
        if len(tokens) <= _LONGEST_SENTENCE:
            found.append(Scanned(sentence, _with_letter_names(tokens) if has_letter_names else tokens))
    return found


def _with_letter_names(tokens: list[Token]) -> list[Token]:
    """Where there is a B, an A with no noun after it is a name too."""
    shape = symbols(tokens)
    names = {at for at, token in enumerate(tokens) if token.text == "A" and not re.match("[nuM]", shape[at + 1 :])}
    return [replace(token, role=Role.UNKNOWN) if at in names else token for at, token in enumerate(tokens)]


def _without_glosses(tokens: list[Token]) -> list[Token]:
    """In 던힐(Dunhill), the bracket only spells the name again."""
    for found in reversed(list(re.finditer(r"(?<=u)\([unv]+\)", symbols(tokens)))):
        if is_syllabic(tokens[found.start() - 1].text) and tokens[found.start() + 1].text.isascii():
            tokens = tokens[: found.start()] + tokens[found.end() :]
    return tokens
