"""Words whose part depends on their company: "left" may be a verb, "friend" a third person, "allergic" the theme."""

import re
from dataclasses import replace

from zebra_reason.puzzle.model import Kind
from zebra_reason.reading.degrees import with_degrees
from zebra_reason.reading.idioms import plainly
from zebra_reason.reading.roles import Role, Token, symbols
from zebra_reason.reading.setting import Setting

_BOUNDS = {"more": Role.OVER, "above": Role.OVER, "less": Role.UNDER, "below": Role.UNDER}


def in_context(tokens: list[Token], setting: Setting) -> list[Token]:
    """The tokens with their roles settled."""
    tokens = _with_superlatives(_without_viewpoint(tokens), setting)
    shape = symbols(tokens)
    roles = (_Word(tokens, shape, at, setting).role() for at in range(len(tokens)))
    tokens = [
        token if role is token.role else replace(token, role=role) for token, role in zip(tokens, roles, strict=True)
    ]
    tokens = plainly(with_degrees(tokens, setting), setting)
    return _with_bounds(_with_either_way(_with_other(tokens)))


def _without_viewpoint(tokens: list[Token]) -> list[Token]:
    """A phrase like "as seen from the street" says what the reader takes for granted."""
    aside = re.search("e[^M,;()]*(?=[,;()]|$)", symbols(tokens))
    return tokens[: aside.start()] + tokens[aside.end() :] if aside else tokens


def _with_superlatives(tokens: list[Token], setting: Setting) -> list[Token]:
    """Where "most" is a word of its own, it turns the comparison after it into an extreme."""
    tokens = list(tokens)
    for at, token in enumerate(tokens):
        if setting.tags(token, "most") and (reach := re.match("[nf]{0,3}R", symbols(tokens[at + 1 : at + 5]))):
            tokens[at] = replace(token, role=Role.FILLER)
            tokens[at + reach.end()] = replace(tokens[at + reach.end()], role=Role.EXTREME)
    return tokens


def _with_other(tokens: list[Token]) -> list[Token]:
    """In "of A and B, one has the cat and one the dog", the second one is the other."""
    found = re.search("M[a-z]*&[a-z]*M[a-z,]*([#E])[a-z]*M[a-z]*[,;&]+(#)[a-z]*M", symbols(tokens))
    ones = [tokens[found.start(group)] for group in (1, 2)] if found else []
    numbers = [one.value for one in ones if one.role is Role.AMOUNT]
    if not found or not all(number.is_spelled and number.number == 1 for number in numbers):
        return tokens
    return [replace(token, role=Role.OTHER) if token is ones[1] else token for token in tokens]


def _with_either_way(tokens: list[Token]) -> list[Token]:
    """Two years older or younger is two years apart, and directly left or right is next to."""
    shape = symbols(tokens)
    both = re.search(r"R\|i?R", shape)
    if not both:
        return tokens
    role = Role.APART if Role.AMOUNT in shape else Role.NEXT if Role.DIRECTLY in shape else Role.DOUBT
    return [*tokens[: both.start()], replace(tokens[both.start()], role=role, value=None), *tokens[both.end() :]]


def _with_bounds(tokens: list[Token]) -> list[Token]:
    """In "more than two years older", the first comparison only bounds the amount."""
    bound = re.search("RT?(?=#[a-z]{0,3}[RAB])", symbols(tokens))
    if bound and (role := _BOUNDS.get(tokens[bound.start()].value)):
        return [*tokens[: bound.start()], replace(tokens[bound.start()], role=role), *tokens[bound.end() :]]
    return tokens


class _Word:
    """One token, with the roles `before` and `after` it."""

    def __init__(self, tokens: list[Token], shape: str, at: int, setting: Setting) -> None:
        self._tokens, self._at, self._setting = tokens, at, setting
        self._token, self._before, self._after = tokens[at], shape[:at], shape[at + 1 :]

    def role(self) -> Role:
        usual = self._token.role
        if usual is Role.PREPOSITION and self._is("from") and self._follows_steps():
            return Role.APART
        if usual in "M#nui":
            return usual
        if usual in "vfd":
            return self._as_link() or usual
        if self._is_part_of_a_name():
            return Role.NOUN
        return self._as_content() or self._as_connective() or usual

    def _is(self, tag: str, offset: int = 0) -> bool:
        at = self._at + offset
        return 0 <= at < len(self._tokens) and bool(self._setting.tags(self._tokens[at], tag))

    def _any(self, tag: str, tokens: list[Token]) -> bool:
        return any(self._setting.tags(token, tag) for token in tokens)

    def _follows_steps(self) -> bool:
        """Two doors from Ann."""
        if not self._before.endswith("#") or not re.match("d?(n[wi][a-z]*)?M", self._after):
            return False
        is_label = self._is("numbering", -1) or re.search("[RXAB]", self._before + self._after)
        return self._tokens[self._at - 1].value.measure == "step" and not self._is("person", -1) and not is_label

    def _as_link(self) -> Role | None:
        if self._is("relative") and re.search("[,(]i?$", self._before) and not self._after.startswith(Role.OTHER):
            # Where the article doubles as the relative pronoun, the verb of its clause comes last.
            return Role.WHO if re.match("[^,;)]*[vu]([,;)]|$)|[^,;)&]*v&", self._after) else None
        if self._is("adnominal") and self._before.endswith(("v", "~", "?")):
            return Role.WHO
        return Role.OR if self._is("otherwise") and re.search("~[a-z]*[MR#xmz][a-z,]*$", self._before) else None

    def _is_part_of_a_name(self) -> bool:
        """The West End, Miss Smith, a final score."""
        token = self._token
        if token.text.istitle() and self._is("title"):
            return True
        if token.text.istitle() and self._before[-1:] not in ",;(" and not self._setting.lexicon.capital_nouns:
            return token.role not in "~EN|V&"
        return (
            token.role is Role.EXTREME
            and token.key in self._setting.heading_stems
            and self._after[:1] in ("n", "u", "v")
        )

    def _as_content(self) -> Role | None:
        token = self._token
        match token.role:
            case Role.ATTITUDE if self._setting.is_theme(token):
                return Role.VERB
            case Role.ATTITUDE if self._is("aversion"):
                return Role.NOT
            case Role.DOUBT | Role.ATTITUDE if self._leaves_all_but_some():
                return Role.VERB  # could be anyone but Ann
            case Role.DOUBT if self._is("other_than") and self._before.endswith(("dn", "du")) and self._is("one", -2):
                return Role.NOT  # a pet other than the cat
            case Role.KIN:
                return Role.DOUBT if self._is_somebody_else() else Role.NOUN
            case Role.COMPARISON if self._is("also_towards") and self._leads_to_a_thing():
                return Role.PREPOSITION
            case Role.COMPARISON if self._is("also_at") and self._is_across_the_row():
                return Role.PREPOSITION
            case Role.OTHER if re.match("n*T", self._after):
                return Role.DIFFERENT  # another house than
            case Role.OTHER if self._before.endswith("#") and self._tokens[self._at - 1].value.number > 1:
                return Role.FILLER  # two other houses
            case Role.COMPARISON if self._is("weak") and not self._compares():
                return Role.DOUBT if self._is("path") and re.match("[dh]?M", self._after) else Role.VERB
            case Role.COMPARISON if token.value in ("left", "right") and self._is_adjective():
                return Role.NOUN
            case Role.EXTREME if token.value == "after" and not self._before.endswith("d") and self._is_adjective():
                return Role.DOUBT if self._before.endswith("#") else Role.FILLER
            case Role.EXTREME if token.value == "after" and self._is("auxiliary", -1) and self._after.startswith("vi"):
                return Role.FILLER  # was last seen at noon
            case Role.OPPOSITE if self._is("weak") and not self._setting.is_arranged:
                return Role.NOUN
            case Role.APART if re.match("d?u+([v~&|,]|$)", self._after) and not self._setting.lexicon.anchor_first:
                return Role.FILLER  # five miles away from town
            case Role.TIMES if not self._before.endswith("#"):
                return Role.NOUN
            case Role.MIDDLE if self._is("also_between") and re.search("M[a-z]*&[a-z]*M[nsuwvf]*$", self._before):
                return Role.BETWEEN
            case Role.SCENE | Role.VIEWPOINT:
                return Role.FILLER
        return None

    def _as_connective(self) -> Role | None:
        later = self._tokens[self._at + 1 :]
        if self._token.text in (";", "；") and not re.match("[12S]", self._after):
            return None
        match self._token.role:
            case Role.AND if self._is("also_with"):
                joins = re.search("[M#x][a-z]*$", self._before) and re.match("[a-z,]*[M#xmz]", self._after)
                return None if joins and (not self._is("paired") or self._any("paired", later)) else Role.FILLER
            case Role.BREAK if re.search("^[a-z]*M[nusfv]*$|[,&]v$", self._before) and not self._after.startswith(
                ("d", "M")
            ):
                return Role.FILLER  # The "aber" of "Anna wohnt aber nicht hier" ends no clause.
            case Role.BREAK if re.match(",?[12]|S[a-z]*$", self._after):
                return Role.FILLER
            case Role.OR if self._is("also_but") and self._ends_a_predicate():
                return Role.DOUBT
            case Role.OR if self._is("also_either") and self._any("also_either", later):
                is_first = Role.MENTION not in self._before or (
                    self._before.count("M") == 1 and self._after[:1] in "v~iu"
                )
                return Role.EITHER if is_first else None
            case Role.EITHER if self._is("paired") and Role.EITHER in self._before:
                return Role.OR
            case Role.NOT if re.match("[a-z]*[MR#xmz][a-z,]*v", self._after) and self._any("otherwise", later):
                return Role.EITHER  # 不是…就是…
            case Role.NOR | Role.THEN if self._is("weak") and not re.search("[N~IJK]", self._before):
                return Role.FILLER
            case Role.THAN if self._is("also_as") and not re.search("[R/][^,;T]*$|Pn*$", self._before):
                return Role.AS
        return None

    def _ends_a_predicate(self) -> bool:
        """Korean -나 is "or" between nouns, but "but" after a verb, and perhaps before an item of another category."""
        if self._before.endswith(("v", "~", "?")):
            return True
        named = [token.value[0].category for token in self._tokens if token.role is Role.MENTION]
        at = self._before.count(Role.MENTION)
        return 1 < at < len(named) and named[at - 1] != named[at]

    def _leaves_all_but_some(self) -> bool:
        reach = re.match("[vif]*~", self._after)
        return reach is not None and self._is("modal") and self._is("anything_but", reach.end())

    def _is_somebody_else(self) -> bool:
        """Ann's brother is, unless the puzzle has a category of relatives."""
        setting, words = self._setting, self._setting.lexicon.words
        has_kin = any(words[stem].role is Role.KIN for stem in setting.heading_stems if stem in words)
        if has_kin or self._before.endswith(("R", "#")):
            return False
        owned = re.search("M(n?s[nu]?)?$", self._before)
        if not owned:
            return bool(re.search("h[nu]?$", self._before)) or self._is("kin_link", 1)
        owner = self._tokens[owned.start()]
        is_person = setting.topics[owner.value[0].category].theme in ("name", "nationality")
        if not owned[1]:  # The name has an ending of its own: Annas Bruder.
            return self._is("kin_link", 1) or (is_person and owner.text == f"{owner.value[0].name}s")
        return is_person or not setting.lexicon.anchor_first  # There the possessive also ends a description.

    def _leads_to_a_thing(self) -> bool:
        """Whether it is the "nach" of "nach Rom", which says where, and not that of "nach Anna"."""
        if not self._after.startswith("M") or re.search("[#DS]n?$", self._before):
            return False
        topic = self._setting.topics[self._tokens[self._at + 1].value[0].category]
        named = [token.value[0].category for token in self._tokens if token.role is Role.MENTION]
        return not topic.scale and topic.category.kind is not Kind.NAME and named != [topic.category.name] * 2

    def _is_across_the_row(self) -> bool:
        """Where the row runs from left to right, the tree "in front of" a house is at that house."""
        setting = self._setting
        is_row = setting.places.category.kind is Kind.HOUSE and not {"left", "right"}.isdisjoint(setting.senses)
        return is_row and len(setting.scales) == 1 and not re.search("[#DS]n?$", self._before)

    def _is_adjective(self) -> bool:
        """The right answer; last season."""
        if self._setting.lexicon.anchor_first or not self._after.startswith(("n", "u")):
            return False
        is_whole = self._setting.lexicon.tagged(self._token.key.split()[-1], "of")
        is_place = any(self._is(tag, 1) for tag in ("place", "side", "arrangement", "heading"))
        return not (is_whole or is_place or self._tokens[self._at + 1].text[0].isupper())

    def _compares(self) -> bool:
        """Whether a word that is a comparison only sometimes is one here."""
        setting, shape = self._setting, self._before + self._after
        has_own_than = setting.lexicon.anchor_first and re.search("T[a-z]*$", self._before)
        if self._after.startswith(Role.COMPARISON) or any(
            token.role in "RB" and not setting.tags(token, "weak") and not (has_own_than and Role.THAN in self._after)
            for token in self._tokens
        ):
            return False
        if self._token.value in ("larger", "smaller") and self._after.startswith("n") and Role.THAN not in shape:
            return False  # 小屋
        if self._token.value in ("left", "right"):
            has_times = any(scale.dimension in ("time", "year") for scale in setting.scales)
            return not re.match("[#xmz]", self._after) and (not has_times or bool(re.search("[TX]", shape)))
        if Role.THAN in shape or self._before.endswith("#") or self._after.startswith("#"):
            return True
        if re.fullmatch("d?M[nus]*iD?#[nuv]?", self._after) and self._any("by", self._tokens[self._at :]):
            return True  # trailed Bob by 10 points
        if setting.lexicon.anchor_first:
            return bool(re.search("M[ns]*$", self._before)) and shape.count("M") > 1 and "M" not in self._after
        return setting.is_arranged and setting.places.category.kind in (Kind.FLOOR, Kind.QUEUE)
