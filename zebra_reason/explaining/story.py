"""A whole explanation: its steps, in chapters, and the one that opens the puzzle."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.chapters import Outline
from zebra_reason.explaining.folding import fold
from zebra_reason.explaining.narrator import Narrator
from zebra_reason.explaining.steps import narrate
from zebra_reason.explaining.summaries import Summaries
from zebra_reason.languages.language import Language
from zebra_reason.trace.model import Chapter, Step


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
) -> Story:
    narrator, outline = Narrator(network, language), Outline(network, fold(network, proof, goals))
    parts, summaries, key = outline.chapters(), Summaries(narrator, outline), outline.key_step()
    steps = narrate(narrator, outline.folded, {part[0].steps.start for part in parts}, given)
    chapters = tuple(
        Chapter(
            summaries.title(part), summaries.summary(part), tuple(steps[i].id for thread in part for i in thread.steps)
        )
        for part in parts
    )
    return Story(steps, chapters, None if key is None else steps[key].id)
