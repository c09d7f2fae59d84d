"""The classes that a word may be in. The word lists and the rules name them in lower case."""

from enum import StrEnum, auto
from typing import NoReturn

from zebra_reason.puzzle.errors import did_you_mean


class WordClass(StrEnum):
    """Each name in a language's files is looked up here as they load, so that a slip is an error."""

    # What the scanner and the lattice find.
    ITEM = auto()
    AMOUNT = auto()
    UNKNOWN = auto()
    NUMBER = auto()
    ORDINAL = auto()
    CALENDAR = auto()
    COMMA = auto()
    OPEN = auto()
    CLOSE = auto()
    GROUP = auto()  # the name of one that the puzzle declares
    MISSPELT = auto()
    STEM = auto()  # it may begin a longer word
    VALUE = auto()  # a number that is an item
    WORD = auto()  # a noun or verb of any sort
    ALL = auto()  # the number of rows
    FIRST = auto()
    STEPS = auto()
    DISTANCE = auto()
    PEOPLE = auto()
    ASIDE = auto()  # a time, in a puzzle that has none
    UNRANKED = auto()  # a superlative that fits no scale
    A_ONE = auto()
    LOOSE_ITEM = auto()

    # Tables whose keys are the word's sense.
    COMPARISON = auto()
    EXTREME = auto()
    ASKS = auto()
    ADJECTIVE = auto()
    UNIT = auto()
    MEASURE = auto()
    PLACE = auto()
    ARRANGEMENT = auto()
    GENDER = auto()
    COUNTED = auto()
    CLOCK = auto()
    MEMBER = auto()
    HEADING = auto()
    GIVEN = auto()
    SIGN = auto()

    # Roles. A word has one.
    VERB = auto()
    NOUN = auto()
    KIN = auto()
    FILLER = auto()
    ARTICLE = auto()
    PREPOSITION = auto()
    AS = auto()
    POSSESSIVE = auto()
    PRONOUN = auto()
    HIS = auto()
    WHO = auto()
    SCENE = auto()  # it belongs to the story
    VIEWPOINT = auto()
    NOT = auto()
    DENIAL = auto()
    UNLIKE = auto()
    EITHER = auto()
    OR = auto()
    NEITHER = auto()
    NOR = auto()
    NOT_BOTH = auto()
    OR_BOTH = auto()
    AND = auto()
    BREAK = auto()
    IF = auto()
    ONLY_IF = auto()
    EXACTLY_IF = auto()
    UNLESS = auto()
    THEN = auto()
    OTHER = auto()
    DIFFERENT = auto()
    SAME = auto()
    THAN = auto()
    TIMES = auto()
    DIRECTLY = auto()
    SOMEWHERE = auto()
    AT_LEAST = auto()
    AT_MOST = auto()
    IN_ORDER = auto()
    ANY_ORDER = auto()
    NEXT = auto()
    OPPOSITE = auto()
    APART = auto()
    BETWEEN = auto()
    MIDDLE = auto()
    END = auto()
    ODD = auto()
    EVEN = auto()
    ATTITUDE = auto()  # it may turn a tick into a cross
    DOUBT = auto()  # no rule may pass over it
    HALFWAY = auto()
    REASON = auto()
    SWAP = auto()
    TRUTH = auto()
    LIE = auto()
    REPORTS = auto()

    # Tags of quantities.
    LEADS_NUMBER = auto()
    NUMBERING = auto()
    NEEDS_CAPITAL = auto()
    ORDINAL_PREFIX = auto()
    ORDINAL_SUFFIX = auto()
    MONTH_SUFFIX = auto()
    DAY_SUFFIX = auto()
    MINUTE_SUFFIX = auto()
    HALF_PAST = auto()
    OCLOCK = auto()
    AM = auto()
    PM = auto()
    OLD = auto()
    COUNTER = auto()
    GROUND = auto()
    LETTERS = auto()
    BACKWARDS = auto()
    RANGE = auto()
    ONE = auto()
    LONE_ONE = auto()
    TWO = auto()

    # Tags of the frame.
    FROM = auto()
    NUMBERED = auto()
    FACING = auto()
    INWARD = auto()
    OUTWARD = auto()
    LAYOUT = auto()
    REVERSAL = auto()
    UP_OR_DOWN = auto()
    DEFINING = auto()  # it begins a rule on how words are meant
    AROUND = auto()
    SHARING = auto()
    STANDINGS = auto()
    PLACING = auto()  # a noun for a place that may also be one in a ranking
    CONTEST = auto()
    TABLE = auto()
    EMPTY = auto()
    TEAM = auto()
    PART = auto()  # role: what the thief is
    SORT = auto()  # the "kind" of knights and knaves
    WE = auto()
    STREET_SIDE = auto()
    OVERNIGHT = auto()
    WINS = auto()
    BEFOREHAND = auto()

    # Tags of people.
    PERSON = auto()
    TITLE = auto()
    SURNAME = auto()
    PLURAL = auto()
    PEER = auto()
    OFFSPRING = auto()
    COUPLE = auto()
    SPEAKER = auto()
    NAMESAKE = auto()
    OWN = auto()
    TONGUE = auto()  # a heading for languages, which look like nationalities
    LIAR = auto()
    NAME_PREFIX = auto()

    # Tags of verbs.
    AUXILIARY = auto()
    BEING = auto()
    HAVING = auto()
    CALLS = auto()
    AVERSION = auto()
    PASSING = auto()
    TRANSFER = auto()
    SETTLING = auto()
    OUTDOING = auto()
    SEPARATES = auto()
    ECHO = auto()

    # Tags of questions.
    ASKS_PERSON = auto()
    ASKS_PLACE = auto()
    ASKS_THING = auto()
    OPTION = auto()
    CHOICES = auto()

    # Tags for a second sense.
    WEAK = auto()  # a comparison that is an ordinary word too
    ALSO_ADJECTIVE = auto()
    ALSO_AS = auto()
    ALSO_AT = auto()
    ALSO_BETWEEN = auto()
    ALSO_BUT = auto()
    ALSO_EITHER = auto()
    ALSO_TOWARDS = auto()
    ALSO_VERB = auto()
    ALSO_WITH = auto()
    NEARNESS = auto()
    PATH = auto()

    # Tags of small words and idioms.
    OF = auto()
    BY = auto()
    KIN_LINK = auto()
    TO_OR_FROM = auto()
    BOUNDING = auto()
    SIDE = auto()
    DEFINITE = auto()
    RELATIVE = auto()
    EVERY = auto()
    EVERYBODY = auto()
    ANYBODY = auto()
    NOBODY = auto()
    OTHERS = auto()
    BOTH = auto()
    ONLY = auto()
    MOST = auto()
    EXCEPT = auto()
    ANYTHING_BUT = auto()
    WITHOUT = auto()
    NEVER = auto()
    EXACTLY_ONE = auto()
    PAIRED = auto()
    OTHERWISE = auto()
    RESPECTIVELY = auto()
    ORDERING = auto()
    DITTO = auto()

    # Tags of spelling and endings.
    ABBREVIATION = auto()
    COMPOUND_HEAD = auto()
    PARTICLE = auto()
    FINAL = auto()
    SUFFIX = auto()
    ADNOMINAL = auto()
    SUBJECT = auto()
    OBJECT = auto()
    JOINS_VERBS = auto()

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise ValueError(f"There is no word class {value!r}. {did_you_mean(str(value), cls)}".strip())


W = WordClass
"""A test of the grammar often names several classes in one line."""

NOUNS = (W.NOUN, W.UNKNOWN, W.KIN)
CONTENT = (*NOUNS, W.VERB, W.ATTITUDE, W.EXTREME)
"""The roles of words that can tell one category from another."""
RELATIONS = (W.COMPARISON, W.TIMES, W.NEXT, W.OPPOSITE, W.APART, W.BETWEEN)
ASKING = (W.ASKS, W.ASKS_PERSON, W.ASKS_PLACE, W.ASKS_THING)
JOINTS = (W.COMMA, W.BREAK, W.AND, W.OR, W.NOR)
DENIALS = (W.NOT, W.NEITHER, W.NOR, W.DENIAL)
CUES = frozenset((W.ITEM, W.AMOUNT, W.THAN, W.EITHER, W.IF, *RELATIONS, *JOINTS))
"""The roles at which the words that belong to a mention end."""
