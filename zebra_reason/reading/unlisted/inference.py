"""Categories that no list gives, worked out from the vocabulary and from the frames that words stand in."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import combinations

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import Role
from zebra_reason.reading.topics import Listing
from zebra_reason.reading.unlisted.candidates import BARE, Candidate, candidates
from zebra_reason.reading.unlisted.story import Scanned

_PEOPLE = "name"
_MEASURE_NAMES = {"money": "money", "age": "age", "clock": "time", "date": "time", "month": "time", "weekday": "time"}

Groups = dict[str, list[str]]
"""For each theme or frame, the keys of its items."""


def inferred(sentences: Sequence[Scanned], known: Sequence[Listing], size: int, lexicon: Lexicon) -> list[Listing]:
    """Beside listed categories a new one needs strong evidence, since a stray word may be a red herring."""
    has_labels = sum(sentence.passage.label.isalnum() for sentence in sentences) > len(sentences) / 3
    is_story = [_is_story(sentence, has_labels) for sentence in sentences]
    every = candidates(sentences, lexicon)
    uses: dict[str, list[Candidate]] = defaultdict(list)
    for candidate in every:
        if not is_story[candidate.sentence]:
            uses[_same_word(candidate, uses)].append(candidate)
    groups = _by_theme(uses, size)
    _by_frame(groups, uses, size)
    size = size or max(map(len, groups.values()), default=0)
    _join_halves(groups, uses, size)
    _fill_last_gap(groups, uses, [sentence.passage.text.endswith(("?", "？")) for sentence in sentences], size)
    _fill_from_story(groups, uses, [candidate for candidate in every if is_story[candidate.sentence]], size)
    listings = []
    for label, keys in groups.items():
        is_themed = " " not in label
        enough = max(2, size - 1) if known or not is_themed else 1 + (size > 2) * (label != _PEOPLE)
        is_sure = (
            is_themed
            and not label.startswith("#")
            and (label != _PEOPLE or not (lexicon.capital_nouns or lexicon.anchor_first))
        )
        is_firm = (
            is_sure
            or not known
            or (len(known) == 1 and label != BARE)
            or (label[:2] in ("n ", "v ") and len(keys) == size and not any(listing.is_listed for listing in known))
        )
        if (not is_themed and len(keys) > size) or len(keys) < size // 2:
            continue
        if is_firm and len(keys) >= (enough if known or is_themed else max(2, size // 2)):
            listings.append(_listing(label, [uses[key][0].name for key in keys], size, lexicon))
    return listings


def _is_story(sentence: Scanned, has_labels: bool) -> bool:
    roles = {token.role for token in sentence.tokens}
    if sentence.passage.text.endswith(("?", "？")) and Role.SCENE not in roles:
        return False
    is_general = Role.SCENE in roles or (Role.DIFFERENT in roles and Role.AND not in roles)
    return is_general or (has_labels and not sentence.passage.label)


def _same_word(candidate: Candidate, uses: dict[str, list[Candidate]]) -> str:
    """A near spelling of an earlier word, or the first part of its name, is that word."""
    if candidate.key in uses or not candidate.is_proper or len(candidate.key) < 6:
        return candidate.key
    return next(iter(get_close_matches(candidate.key, list(uses)[:400], n=1, cutoff=0.88)), candidate.key)


def _by_theme(uses: dict[str, list[Candidate]], size: int) -> Groups:
    groups: Groups = defaultdict(list)
    sure = Counter(found[0].themes[0] for found in uses.values() if len(found[0].themes) == 1)
    for key, found in uses.items():
        themes = Counter(theme for candidate in found for theme in candidate.themes)
        if themes:
            groups[max(themes, key=lambda theme: (themes[theme], sure[theme]))].append(key)
        elif any(candidate.is_person for candidate in found):
            groups[_PEOPLE].append(key)
    for theme, keys in list(groups.items()):
        heads = {key: [frame for c in uses[key] for frame in c.frames if frame.startswith("n ")] for key in keys}
        if size and len(keys) > size and all(heads.values()):  # The red house and the blue car.
            del groups[theme]
            for key, frames in heads.items():
                for frame in dict.fromkeys(frames):
                    groups[frame].append(key)
    return dict(groups)


def _by_frame(groups: Groups, uses: dict[str, list[Candidate]], size: int) -> None:
    """A word of no theme goes with the others in its frame: nouns first, since they say more than verbs."""
    home = {key: label for label, keys in groups.items() for key in keys}
    framed: Groups = defaultdict(list)
    for key, found in uses.items():
        for frame in dict.fromkeys(frame for candidate in found for frame in candidate.frames):
            framed[frame].append(key)
    for frame in sorted(framed, key=lambda frame: (frame[0], -len(framed[frame]))):
        homeless = [key for key in framed[frame] if key not in home]
        labels = Counter(home[key] for key in framed[frame] if key in home and home[key] != _PEOPLE)
        roomy = [label for label, _ in labels.most_common() if not size or len(groups[label]) + len(homeless) <= size]
        if not homeless or (not roomy and len(homeless) < 2):
            continue
        label = roomy[0] if roomy else frame
        groups.setdefault(label, []).extend(homeless)
        home.update(dict.fromkeys(homeless, label))
    for key, found in uses.items():
        if key not in home and found[0].is_proper and found[0].frames:
            groups.setdefault(found[0].frames[-1], []).append(key)


def _join_halves(groups: Groups, uses: dict[str, list[Candidate]], size: int) -> None:
    """ "Lives in Rome" and "comes from Oslo" are one category if nothing else completes either."""

    def fit(a: str, b: str) -> bool:
        first, second = ([candidate for key in groups[label] for candidate in uses[key]] for label in (a, b))
        are_alike = first[0].is_proper == second[0].is_proper and (" " in a or " " in b)
        meet = {candidate.sentence for candidate in first} & {candidate.sentence for candidate in second}
        is_people = _PEOPLE in (a, b)
        return are_alike and len(groups[a]) + len(groups[b]) <= size and (not meet or is_people) and first[0].is_proper

    while len(groups) < 60 and (pairs := [pair for pair in combinations(groups, 2) if fit(*pair)]):
        a, b = max(pairs, key=lambda pair: len(groups[pair[0]]) + len(groups[pair[1]]))
        smaller = min(a, b, key=lambda label: (" " not in label, len(groups[label])))
        if sum(smaller in pair and len(groups[pair[0]]) + len(groups[pair[1]]) == size for pair in pairs) > 1:
            return
        groups[a if smaller == b else b] += groups.pop(smaller)


def _fill_last_gap(groups: Groups, uses: dict[str, list[Candidate]], is_question: list[bool], size: int) -> None:
    """A lone person completes the nationalities, and the thing that is asked for completes the one list left short."""
    if len(groups.get(_PEOPLE, ())) == size - len(groups.get("nationality", ())) < size / 2:
        groups["nationality"] += groups.pop(_PEOPLE, [])
    short = [keys for keys in groups.values() if len(keys) == size - 1 > 1]
    placed = {key for keys in groups.values() if len(keys) >= size // 2 for key in keys}
    asked = [key for key, found in uses.items() if key not in placed and is_question[found[-1].sentence]]
    if len(short) == len(asked) == 1:
        short[0] += asked


def _fill_from_story(groups: Groups, uses: dict[str, list[Candidate]], story: list[Candidate], size: int) -> None:
    """The item that no clue names may be in the story, in the same frame as its fellows and only once."""
    counts = Counter(candidate.key for candidate in story)
    for label, keys in groups.items():
        links = Counter(frame.split()[-1] for key in keys for candidate in uses[key] for frame in candidate.frames)
        frames = [link for link, _ in links.most_common(1)]
        fitting = {
            candidate.key: candidate
            for candidate in story
            if not uses.get(candidate.key)
            and (
                candidate.themes == (label,)
                if " " not in label
                else counts[candidate.key] == 1 and any(frame.split()[-1] in frames for frame in candidate.frames)
            )
        }
        if len(keys) + len(fitting) == size:
            keys += fitting
            uses.update({key: [candidate] for key, candidate in fitting.items()})


def _listing(label: str, names: list[str], size: int, lexicon: Lexicon) -> Listing:
    if label.startswith("#"):
        name = lexicon.names[_MEASURE_NAMES.get(label[1:], "amount")]
    elif label.startswith("n "):
        entry = lexicon.words.get(label[2:])
        name = entry.spelling if entry else label[2:].replace(" ", "" if lexicon.anchor_first else " ")
    else:
        name = lexicon.names.get(label) or lexicon.names["other"]
    if len(names) > size:
        raise PuzzleError(
            f"The clues name {len(names)} items that look like one category, {excerpt(', '.join(names))}, for {size} rows.",
            "List the categories, each on a line, as in “pet: cat, dog, fish”.",
        )
    missing = size - len(names)
    unnamed = lexicon.names["unnamed"].format(category=name)
    spare = [f"({unnamed})"] if missing == 1 else [f"({unnamed} {chr(ord('A') + index)})" for index in range(missing)]
    return Listing(name, (*names, *spare), name, unnamed=missing)
