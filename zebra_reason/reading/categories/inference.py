"""Categories that no list gives, worked out from the vocabulary and from the slots that words stand in."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_ROWS
from zebra_reason.reading.categories.candidates import PEOPLE, Candidate, Slot, Sort, candidates
from zebra_reason.reading.categories.enumerations import Scanned
from zebra_reason.reading.categories.scales import POINTS
from zebra_reason.reading.categories.topics import LIST_THEM, Listing, theme_of
from zebra_reason.reading.tokens import Lexicon, W, is_syllabic

_NATIONS = Slot(Sort.THEME, "nationality")


def inferred(sentences: Sequence[Scanned], known: Sequence[Listing], size: int, lexicon: Lexicon) -> list[Listing]:
    has_labels = sum(bool(sentence.passage.label) for sentence in sentences) > len(sentences) / 3
    is_story = [_is_story(sentence, has_labels) for sentence in sentences]
    every = list(candidates(sentences, lexicon))
    if not lexicon.has_capitals:  # There any word of a question may pass for a name.
        every = [c for c in every if not (sentences[c.sentence].is_question and c.slots == (PEOPLE,))]
    groups = _Groups([candidate for candidate in every if not is_story[candidate.sentence]], size)
    asked = [candidate for candidate in every if sentences[candidate.sentence].is_question]
    groups.complete(asked, [x for x in every if is_story[x.sentence]], has_capitals=lexicon.has_capitals)
    found = {
        slot: _listing(slot, [groups.uses[key][0].name for key in keys], groups.size, lexicon)
        for slot, keys in groups.members.items()
        if _is_a_category(slot, len(keys), groups.size, known, lexicon)
        if slot.sort < Sort.VERB or len({use.sentence for key in keys for use in groups.uses[key]}) > 1
    }
    doubtful = groups.patched | {slot for slot in found if _is_doubtful(slot, found[slot], [*found.values()])}
    return [replace(listing, is_doubtful=slot in doubtful) for slot, listing in found.items()]


def _is_doubtful(slot: Slot, listing: Listing, every: Sequence[Listing]) -> bool:
    """Its items share next to nothing, or they may be only a part of some category."""
    size = listing.size
    is_half = any(listing.unnamed + other.unnamed >= size for other in every if other is not listing)
    is_scrap = slot.sort > Sort.MEASURE and any(len(item) == 1 and not item.isascii() for item in listing.items)
    return slot.sort == Sort.ARTICLE or is_half or is_scrap or (slot.sort > Sort.MEASURE and listing.unnamed > 1)


def _is_story(sentence: Scanned, has_labels: bool) -> bool:
    roles = {token.role for token in sentence.tokens}
    if sentence.is_question and W.SCENE not in roles:
        return False
    is_general = W.SCENE in roles or (W.DIFFERENT in roles and W.AND not in roles) or roles >= {W.NOT, W.SAME, W.OR}
    return is_general or (has_labels and not sentence.passage.label)


def _is_a_category(slot: Slot, count: int, size: int, known: Sequence[Listing], lexicon: Lexicon) -> bool:
    """Beside lists a new category needs strong evidence, since a stray word may be a red herring."""
    if count < max(2, size // 2) or size > MAX_ROWS or (count > size and slot.sort > Sort.MEASURE):
        return False
    if not known:
        return True
    if slot == PEOPLE and any(theme_of(listing, lexicon) == PEOPLE.word for listing in known):
        return False
    if slot.word == "relative" and len(known) > 1:  # Fathers and mothers are how the lists belong together.
        return False
    if slot.sort == Sort.THEME and (slot != PEOPLE or lexicon.has_capitals):
        return count >= size - 1
    if len(known) == 1:
        return slot.sort != Sort.ARTICLE and count >= size - 1
    return slot.sort not in (Sort.THEME, Sort.ARTICLE) and count == size and not any(x.is_listed for x in known)


class _Groups:
    """`uses` has every occurrence of each word, and `members` the words that each slot has gathered.

    The slots in `patched` were filled up with words that have nothing in common with their others.
    """

    def __init__(self, found: Sequence[Candidate], size: int) -> None:
        self.uses: dict[str, list[Candidate]] = defaultdict(list)
        self.members: dict[Slot, list[str]] = defaultdict(list)
        self.patched: set[Slot] = set()
        self.size = size
        for candidate in found:
            self.uses[self._same_word(candidate)].append(candidate)
        self._gather_by_theme()
        self._gather_by_slot()
        self.size = size or max(map(len, self.members.values()), default=0)

    def complete(self, asked: Sequence[Candidate], story: Sequence[Candidate], *, has_capitals: bool) -> None:
        """Find the items that no clue names: in the questions, or in the story, in the same slot as their fellows."""
        members, size = self.members, self.size
        strays = len(members.get(PEOPLE, ()))  # A name or two that belong with the Swedes, or with the brands.
        roomy = [slot for slot, keys in members.items() if 0 < strays == size - len(keys) < size / 2]
        fellows = [slot for slot in roomy if slot == _NATIONS or self.uses[members[slot][0]][0].is_proper]
        if not fellows and not has_capitals:  # Then any unknown noun passes for a name.
            fellows = [slot for slot in roomy if slot.sort != Sort.MEASURE]
            self.patched.update(fellows)
        if len(fellows) == 1:
            members[fellows[0]] += members.pop(PEOPLE)
        short = [keys for keys in members.values() if len(keys) == size - 1 > 1]
        placed = {key for keys in members.values() if len(keys) >= size // 2 for key in keys}
        loose = {candidate.key for candidate in asked if self.uses.get(candidate.key) == [candidate]} - placed
        if len(short) == len(loose) == 1:
            short[0] += loose
        counts = Counter(candidate.key for candidate in story)
        new = [candidate for candidate in story if candidate.key not in self.uses]
        for slot, keys in members.items():
            fitting = {x.key: [x] for x in new if x.slots[:1] == (slot,)}
            if slot.sort > Sort.MEASURE:
                (word, _), *_ = Counter(x.link or x.word for key in keys for x in self._slots(key)).most_common()
                alike = (x for x in new if any((other.link or other.word) == word for other in x.slots))
                fitting = {x.key: [x] for x in alike if counts[x.key] == 1}
            is_themed = slot.sort <= Sort.MEASURE and slot != PEOPLE
            if len(keys) + len(fitting) == size and (len(fitting) == 1 or is_themed):
                keys += fitting
                self.patched.update([slot] * (slot.sort > Sort.MEASURE))
                self.uses |= fitting

    def _same_word(self, candidate: Candidate) -> str:
        """A near spelling of an earlier name is that name."""
        if candidate.key in self.uses or not candidate.is_proper or len(candidate.key) < 6:
            return candidate.key
        earlier = list(self.uses)[: MAX_ROWS * MAX_CATEGORIES // 4]
        return next(iter(get_close_matches(candidate.key, earlier, n=1, cutoff=0.88)), candidate.key)

    def _slots(self, key: str) -> list[Slot]:
        return [slot for candidate in self.uses[key] for slot in candidate.slots]

    def _gather_by_theme(self) -> None:
        themes = {key: Counter(slot for slot in self._slots(key) if slot.sort <= Sort.MEASURE) for key in self.uses}
        sure = Counter(next(iter(counts)) for counts in themes.values() if len(counts) == 1)
        for key, counts in themes.items():
            if counts:
                self.members[max(counts, key=lambda theme: (theme != PEOPLE, counts[theme], sure[theme]))].append(key)

    def _gather_by_slot(self) -> None:
        """A word of no theme goes with the others in its slot, if their group has room."""
        home = {key: slot for slot, keys in self.members.items() for key in keys}
        slotted: dict[Slot, list[str]] = defaultdict(list)
        for key in self.uses:
            for slot in dict.fromkeys(slot for slot in self._slots(key) if slot.sort >= Sort.NOUN):
                slotted[slot].append(key)
        for slot in sorted(slotted, key=lambda slot: (slot.sort, -len(slotted[slot]))):
            homeless = [key for key in slotted[slot] if key not in home]
            homes = Counter(home[key] for key in slotted[slot] if home.get(key, PEOPLE) != PEOPLE)
            room = (self.size or MAX_ROWS) - len(homeless)
            group = next((group for group, _ in homes.most_common() if len(self.members[group]) <= room), slot)
            if homeless and (group != slot or len(homeless) > 1):
                self.members[group] += homeless
                home |= dict.fromkeys(homeless, group)
        for key, found in self.uses.items():
            if key not in home and found[0].is_proper and found[0].slots:
                self.members[found[0].slots[-1]].append(key)


def _listing(slot: Slot, names: list[str], size: int, lexicon: Lexicon) -> Listing:
    if len(names) > size:
        cause = f"There are {size} rows, but {len(names)} items look like one category: {excerpt(', '.join(names))}."
        raise PuzzleError(cause, LIST_THEM)
    name = _name(slot, lexicon)
    return Listing(name, tuple(names), name, unnamed=size - len(names))


def _name(slot: Slot, lexicon: Lexicon) -> str:
    if slot.sort == Sort.NOUN:
        entry = lexicon.words.get(slot.word)
        return entry.spelling if entry else slot.word.replace(" ", "" if is_syllabic(slot.word) else " ")
    if slot.sort == Sort.MEASURE:
        return lexicon.names.get("time" if slot.word in POINTS else slot.word, lexicon.names["amount"])
    return lexicon.names.get(slot.word if slot.sort == Sort.THEME else "") or lexicon.names["other"]
