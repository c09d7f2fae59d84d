"""What one sentence says: read strictly if possible, then with looser names, and last only in part."""

from dataclasses import replace
from itertools import product
from math import prod

from zebra_reason.puzzle.forms import any_of
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.reading.compounds import Compound
from zebra_reason.reading.counts import with_counts
from zebra_reason.reading.doubts import NEVER, NotUnderstood, fork
from zebra_reason.reading.mentions import with_mentions
from zebra_reason.reading.phrases import Meaning
from zebra_reason.reading.roles import Role, Token
from zebra_reason.reading.scanning import scan
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.spots import Mention
from zebra_reason.reading.wording import in_context

MOST_TOKENS = 400
_MOST_READINGS = 16


def statement(text: str, setting: Setting, deadline: Deadline, previous: Meaning | None = None) -> Meaning:
    """`previous` is the sentence before it in the same clue, which "she" may refer to."""
    tokens = setting.scanned[text]
    if len(tokens) > MOST_TOKENS:
        raise NotUnderstood("too-long")
    try:
        return _in_any_reading(tokens, setting, deadline, previous, in_part=False)
    except NotUnderstood:
        tokens = scan(text, setting.lexicon, setting.names, loosely=True)
    try:
        return _in_any_reading(tokens, setting, deadline, previous, in_part=False)
    except NotUnderstood:
        return _in_any_reading(tokens, setting, deadline, previous, in_part=True)


def _in_any_reading(
    tokens: list[Token], setting: Setting, deadline: Deadline, previous: Meaning | None, *, in_part: bool
) -> Meaning:
    """A mention that fits two items means one or the other, unless only one of them makes sense."""
    tokens = with_mentions(with_counts(in_context(tokens, setting), setting), setting)
    mentions: dict[int, Mention] = {at: token.value for at, token in enumerate(tokens) if token.role is Role.MENTION}
    choices = list({mention.choice: None for mention in mentions.values() if mention.choice})
    if len(choices) > 1 or prod(len(mention.readings) for mention in mentions.values()) > _MOST_READINGS:
        raise NotUnderstood("shape")
    found: list[list[Meaning]] = []
    failures = []
    for reading in range(2 if choices else 1):
        found.append([])
        options = (m.readings[reading : reading + 1] if m.choice else m.readings for m in mentions.values())
        for pick in filter(all, product(*options)):
            chosen = dict(zip(mentions, pick, strict=True))
            resolved = [replace(token, value=chosen.get(at, token.value)) for at, token in enumerate(tokens)]
            try:
                found[-1].append(Compound(setting, deadline, in_part=in_part).meaning(resolved, previous))
            except NotUnderstood as failure:
                failures.append(failure)
    if not any(found):
        raise next(iter(failures), NotUnderstood("shape"))
    logics = [any_of(meaning.logic for meaning in meanings) if meanings else NEVER for meanings in found]
    return replace(next(filter(None, found))[0], logic=fork(choices[0], "", logics) if choices else logics[0])
