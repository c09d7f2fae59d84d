"""Categories that no list gives, worked out from the vocabulary and from the niches that words stand in."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_CATEGORIES, MAX_ROWS
from zebra_reason.reading.categories.candidates import PEOPLE, Candidate, Niche, Sort, candidates
from zebra_reason.reading.categories.enumerations import Scanned
from zebra_reason.reading.categories.scales import POINTS
from zebra_reason.reading.categories.topics import LIST_THEM, Listing, theme_of
from zebra_reason.reading.tokens import Lexicon, W, is_syllabic

_NATIONS = Niche(Sort.THEME, "nationality")


def inferred(sentences: Sequence[Scanned], known: Sequence[Listing], size: int, lexicon: Lexicon) -> list[Listing]:
    has_labels = sum(bool(sentence.passage.label) for sentence in sentences) > len(sentences) / 3
    is_story = [_is_story(sentence, has_labels) for sentence in sentences]
    every = list(candidates(sentences, lexicon))
    if not lexicon.has_capitals:  # There any word of a question may pass for a name.
        every = [c for c in every if not (sentences[c.sentence].is_question and c.niches == (PEOPLE,))]
    groups = _Groups([candidate for candidate in every if not is_story[candidate.sentence]], size)
    asked = [candidate for candidate in every if sentences[candidate.sentence].is_question]
    groups.complete(asked, [x for x in every if is_story[x.sentence]], has_capitals=lexicon.has_capitals)
    found = {
        niche: _listing(niche, [groups.uses[key][0].name for key in keys], groups.size, lexicon)
        for niche, keys in groups.members.items()
        if _is_a_category(niche, len(keys), groups.size, known, lexicon)
        if niche.sort < Sort.VERB or len({use.sentence for key in keys for use in groups.uses[key]}) > 1
    }
    doubtful = groups.patched | {niche for niche in found if _is_doubtful(niche, found[niche], [*found.values()])}
    return [replace(listing, is_doubtful=niche in doubtful) for niche, listing in found.items()]


def _is_doubtful(niche: Niche, listing: Listing, every: Sequence[Listing]) -> bool:
    """Its items share next to nothing, or they may be only a part of some category."""
    size = listing.size
    is_half = any(listing.unnamed + other.unnamed >= size for other in every if other is not listing)
    is_scrap = niche.sort > Sort.MEASURE and any(len(item) == 1 and not item.isascii() for item in listing.items)
    return niche.sort == Sort.ARTICLE or is_half or is_scrap or (niche.sort > Sort.MEASURE and listing.unnamed > 1)


def _is_story(sentence: Scanned, has_labels: bool) -> bool:
    roles = {token.role for token in sentence.tokens}
    if sentence.is_question and W.SCENE not in roles:
        return False
    is_general = W.SCENE in roles or (W.DIFFERENT in roles and W.AND not in roles) or roles >= {W.NOT, W.SAME, W.OR}
    return is_general or (has_labels and not sentence.passage.label)


def _is_a_category(niche: Niche, count: int, size: int, known: Sequence[Listing], lexicon: Lexicon) -> bool:
    """Beside lists a new category needs strong evidence, since a stray word may be a red herring."""
    if count < max(2, size // 2) or size > MAX_ROWS or (count > size and niche.sort > Sort.MEASURE):
        return False
    if not known:
        return True
    if niche == PEOPLE and any(theme_of(listing, lexicon) == PEOPLE.word for listing in known):
        return False
    if niche.word == "relative" and len(known) > 1:  # Fathers and mothers are how the lists belong together.
        return False
    if niche.sort == Sort.THEME and (niche != PEOPLE or lexicon.has_capitals):
        return count >= size - 1
    if len(known) == 1:
        return niche.sort != Sort.ARTICLE and count >= size - 1
    return niche.sort not in (Sort.THEME, Sort.ARTICLE) and count == size and not any(x.is_listed for x in known)


class _Groups:
    """`uses` has every occurrence of each word, and `members` the words that each niche has gathered.

    The niches in `patched` were filled up with words that have nothing in common with their others.
    """

    def __init__(self, found: Sequence[Candidate], size: int) -> None:
        self.uses: dict[str, list[Candidate]] = defaultdict(list)
        self.members: dict[Niche, list[str]] = defaultdict(list)
        self.patched: set[Niche] = set()
        self.size = size
        for candidate in found:
            self.uses[self._same_word(candidate)].append(candidate)
        self._gather_by_theme()
        self._gather_by_niche()
        self.size = size or max(map(len, self.members.values()), default=0)

    def complete(self, asked: Sequence[Candidate], story: Sequence[Candidate], *, has_capitals: bool) -> None:
        """Find the items that no clue names: in the questions, or in the story, in the same niche as their fellows."""
        members, size = self.members, self.size
        strays = len(members.get(PEOPLE, ()))  # A name or two that belong with the Swedes, or with the brands.
        roomy = [niche for niche, keys in members.items() if 0 < strays == size - len(keys) < size / 2]
        fellows = [niche for niche in roomy if niche == _NATIONS or self.uses[members[niche][0]][0].is_proper]
        if not fellows and not has_capitals:  # Then any unknown noun passes for a name.
            fellows = [niche for niche in roomy if niche.sort != Sort.MEASURE]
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
        for niche, keys in members.items():
            fitting = {x.key: [x] for x in new if x.niches[:1] == (niche,)}
            if niche.sort > Sort.MEASURE:
                (word, _), *_ = Counter(x.link or x.word for key in keys for x in self._niches(key)).most_common()
                alike = (x for x in new if any((other.link or other.word) == word for other in x.niches))
                fitting = {x.key: [x] for x in alike if counts[x.key] == 1}
            is_themed = niche.sort <= Sort.MEASURE and niche != PEOPLE
            if len(keys) + len(fitting) == size and (len(fitting) == 1 or is_themed):
                keys += fitting
                self.patched.update([niche] * (niche.sort > Sort.MEASURE))
                self.uses |= fitting

    def _same_word(self, candidate: Candidate) -> str:
        """A near spelling of an earlier name is that name."""
        if candidate.key in self.uses or not candidate.is_proper or len(candidate.key) < 6:
            return candidate.key
        earlier = list(self.uses)[: MAX_ROWS * MAX_CATEGORIES // 4]
        return next(iter(get_close_matches(candidate.key, earlier, n=1, cutoff=0.88)), candidate.key)

    def _niches(self, key: str) -> list[Niche]:
        return [niche for candidate in self.uses[key] for niche in candidate.niches]

    def _gather_by_theme(self) -> None:
        themes = {key: Counter(niche for niche in self._niches(key) if niche.sort <= Sort.MEASURE) for key in self.uses}
        sure = Counter(next(iter(counts)) for counts in themes.values() if len(counts) == 1)
        for key, counts in themes.items():
            if counts:
                self.members[max(counts, key=lambda theme: (theme != PEOPLE, counts[theme], sure[theme]))].append(key)

    def _gather_by_niche(self) -> None:
        """A word of no theme goes with the others in its niche, if their group has room."""
        home = {key: niche for niche, keys in self.members.items() for key in keys}
        filled: dict[Niche, list[str]] = defaultdict(list)
        for key in self.uses:
            for niche in dict.fromkeys(niche for niche in self._niches(key) if niche.sort >= Sort.NOUN):
                filled[niche].append(key)
        for niche in sorted(filled, key=lambda niche: (niche.sort, -len(filled[niche]))):
            homeless = [key for key in filled[niche] if key not in home]
            homes = Counter(home[key] for key in filled[niche] if home.get(key, PEOPLE) != PEOPLE)
            room = (self.size or MAX_ROWS) - len(homeless)
            group = next((group for group, _ in homes.most_common() if len(self.members[group]) <= room), niche)
            if homeless and (group != niche or len(homeless) > 1):
                self.members[group] += homeless
                home |= dict.fromkeys(homeless, group)
        for key, found in self.uses.items():
            if key not in home and found[0].is_proper and found[0].niches:
                self.members[found[0].niches[-1]].append(key)


def _listing(niche: Niche, names: list[str], size: int, lexicon: Lexicon) -> Listing:
    if len(names) > size:
        cause = f"There are {size} rows, but {len(names)} items look like one category: {excerpt(', '.join(names))}."
        raise PuzzleError(cause, LIST_THEM)
    name = _name(niche, lexicon)
    return Listing(name, tuple(names), name, unnamed=size - len(names))


def _name(niche: Niche, lexicon: Lexicon) -> str:
    if niche.sort == Sort.NOUN:
        entry = lexicon.words.get(niche.word)
        return entry.spelling if entry else niche.word.replace(" ", "" if is_syllabic(niche.word) else " ")
    if niche.sort == Sort.MEASURE:
        return lexicon.names.get("time" if niche.word in POINTS else niche.word, lexicon.names["amount"])
    return lexicon.names.get(niche.word if niche.sort == Sort.THEME else "") or lexicon.names["other"]
