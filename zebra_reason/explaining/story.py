"""A whole explanation: its steps, in chapters, and the one that opens the puzzle."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.chapters import Outline
from zebra_reason.explaining.folding import fold
from zebra_reason.explaining.sentences import Line, in_words
from zebra_reason.explaining.steps import Narrator
from zebra_reason.explaining.telling import Teller
from zebra_reason.explaining.titles import Titles
from zebra_reason.languages.language import Language
from zebra_reason.trace.model import Chapter, Step, Thought
from zebra_reason.wording.claims import said


class Story(NamedTuple):
    steps: tuple[Step, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    key_step: int | None = None


def write_story(
    network: Network,
    proof: Sequence[Inference],
    language: Language,
    goals: Collection[Pairing],
    given: Iterable[Pairing],
    answers: Collection[Pairing],
) -> Story:
    """The steps after those that make the `answers`, if there are any, are told in one closing sentence."""
    narrator, folded = Narrator(network, language), fold(network, proof, goals)
    (steps, arguments), outline, realiser = (
        narrator.narrate(folded, dict.fromkeys(given)),
        Outline(network, folded, answers),
        narrator.realiser,
    )
    teller, titles = Teller(narrator, arguments), Titles(narrator.details, realiser.nouns, outline, arguments)
    key, chapters = outline.key_step(), list[Chapter]()
    set_up = said("questions.set_up") if network.puzzle.choices else None
    for claim, alike in groupby(outline.chapters(), lambda chapter: set_up or titles.title(chapter)):
        part = [*chain(*alike)]
        span, title = range(part[0].steps.start, part[-1].steps.stop), in_words([Line(claim, "asked")], realiser)
        idea = [Line(found, "asked")] if key is not None and not chapters and (found := titles.idea(key)) else []
        idea += [Line(said("chapters.ideas.later"), "asked")] * (bool(idea) and key not in span[:2])
        telling = teller.paragraph(span, claim, idea)
        chapters.append(Chapter(title, in_words(titles.summary(part), realiser), tuple(x + 1 for x in span), telling))
    if rest := tuple(range(outline.needed + 1, len(steps) + 1)):
        closing = language.say("chapters.rest")
        summary = in_words(titles.rest(range(outline.needed, len(steps))), realiser) or closing
        chapters.append(Chapter(language.say("chapters.rest_title"), summary, rest, (Thought(closing, rest),)))
    return Story(steps, tuple(chapters), None if key is None else steps[key].id)
