"""Second stage: from a sentence to its words, quantities and items."""

from zebra_reason.languages.word_classes import ASKING, CONTENT, CUES, DENIALS, JOINTS, NOUNS, RELATIONS, W
from zebra_reason.reading.tokens.atoms import is_hangul, is_syllabic
from zebra_reason.reading.tokens.lexicon import Lexicon, recognise
from zebra_reason.reading.tokens.names import Names
from zebra_reason.reading.tokens.quantities import UNITS, Quantity, unit_of
from zebra_reason.reading.tokens.scanning import is_capitalised, scan
from zebra_reason.reading.tokens.token import Token, has, items_in, judges, runs_of, tags_of, until, without
