"""Numbers with their units: money, lengths, ages, ordinals, clock times and dates."""

import re
import tomllib
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate

from zebra_reason.languages.language import FOLDER
from zebra_reason.languages.word_classes import W
from zebra_reason.puzzle.limits import MAX_DIGITS
from zebra_reason.puzzle.logic import exact
from zebra_reason.reading.tokens.atoms import is_syllabic
from zebra_reason.reading.tokens.lexicon import Lexicon
from zebra_reason.reading.tokens.token import Token

DAY, YEAR = 86_400, 31_557_600
_MEASURES = tomllib.loads((FOLDER / "units.toml").read_text(encoding="utf-8"))
UNITS = {name: (measure, exact(size)) for measure, units in _MEASURES.items() for name, size in units.items()}
"""What each unit measures, and its size beside the others that measure the same."""

_LEADS = (W.LEADS_NUMBER, W.ORDINAL_PREFIX, W.AM, W.PM, W.CLOCK)
_DAYS_BEFORE_MONTH = (0, *accumulate((31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)))


@dataclass(frozen=True)
class Quantity:
    """`number` times `multiplier`, in a unit of `size`. A date is a day of the year, and a clock time is minutes."""

    number: Fraction
    measure: str = ""
    size: int | Fraction = 1
    multiplier: int = 1
    unit: str = ""
    is_spelled: bool = False

    @property
    def total(self) -> Fraction:
        return self.number * self.multiplier * self.size


def unit_of(token: Token) -> tuple[str, int | Fraction] | None:
    return next((UNITS[name] for name in token.tagged(W.UNIT)), None)


def month_of(day: Fraction | int) -> int:
    """For a day that is counted from the start of a year, and may run on into the next."""
    years, day = divmod(day - 1, 365)
    return 12 * years + sum(days <= day for days in _DAYS_BEFORE_MONTH)


def day_of_month(day: Fraction | int) -> Fraction | int:
    return (day - 1) % 365 + 1 - _DAYS_BEFORE_MONTH[(month_of(day) - 1) % 12]


def with_quantities(tokens: list[Token], text: str, lexicon: Lexicon) -> list[Token]:
    """Each run of tokens that makes a quantity becomes one `amount`, whose key and tags are those of its unit."""
    found: list[Token] = []
    reader = _Reader(tokens, text, lexicon)
    while reader.at < len(tokens):
        first, start = tokens[reader.at], reader.at
        quantity = reader.quantity()
        if quantity is None:
            reader.at = start + 1
            found.append(first._replace(role=W.NOUN) if first.role in (W.NUMBER, W.CALENDAR) else first)
        else:
            last = tokens[reader.at - 1]
            word = first if first.is_a(W.NUMBERING) else last
            start, end = first.start, last.end
            found.append(Token(W.AMOUNT, text[start:end], word.key, start, end, quantity, word.tags))
    return found


class _Reader:
    def __init__(self, tokens: list[Token], text: str, lexicon: Lexicon) -> None:
        self._tokens, self._text, self._lexicon = tokens, text, lexicon
        self.at = 0

    def quantity(self) -> Quantity | None:
        start, token = self.at, self._tokens[self.at]
        if not token.is_a(W.NUMBER, W.ORDINAL, W.CALENDAR, *_LEADS):
            return None
        for form in (self._date, self._clock, self._ordinal, self._measured):
            self.at = start
            if quantity := form():
                return quantity
        return None

    def _take(self, tag: W) -> Token | None:
        if self.at < len(self._tokens) and self._tokens[self.at].is_a(tag):
            self.at += 1
            return self._tokens[self.at - 1]
        return None

    def _peek(self, role: W) -> Token | None:
        return self._tokens[self.at] if self.at < len(self._tokens) and self._tokens[self.at].role == role else None

    def _calendar(self) -> tuple[str, int] | None:
        """In running text "may" and "sat" are verbs, so a month or a day needs its capital there."""
        token = self._peek(W.CALENDAR)
        if not token or (token.text.islower() and token.is_a(W.NEEDS_CAPITAL) and len(self._tokens) > 2):
            return None
        self.at += 1
        series, number = token.value
        return series, number

    def _date(self) -> Quantity | None:
        start = self.at
        if leading := self._calendar():
            after = self.at
            if leading[0] == "month" and (day := self._day()):
                return Quantity(_DAYS_BEFORE_MONTH[leading[1] - 1] + day, "date", DAY)
            self.at = after
            size = {"month": YEAR // 12, "weekday": DAY}.get(leading[0], 1)
            return Quantity(Fraction(leading[1]), leading[0], size)
        self.at = start
        number = self._day()
        if number and number <= 12 and self._take(W.MONTH_SUFFIX):
            after = self.at
            if day := self._day():
                return Quantity(_DAYS_BEFORE_MONTH[int(number) - 1] + day, "date", DAY)
            self.at = after
            return Quantity(number, "month", YEAR // 12)
        self._take(W.OF)
        if number and (month := self._calendar()) and month[0] == "month":
            return Quantity(_DAYS_BEFORE_MONTH[month[1] - 1] + number, "date", DAY)
        return None

    def _day(self) -> Fraction | None:
        start = self.at
        ordinal = self._ordinal()
        if not ordinal or self._tokens[self.at - 1].is_a(W.DAY_SUFFIX):
            self.at, ordinal = start, None
        number = ordinal.number if ordinal else self._number()
        following = self._tokens[self.at : self.at + 1]
        is_day = self._take(W.DAY_SUFFIX) or not any(unit_of(t) and not t.is_a(W.MONTH_SUFFIX) for t in following)
        return number if number and is_day and number.denominator == 1 and number <= 31 else None

    def _clock(self) -> Quantity | None:
        half_of_day = self._take(W.AM) or self._take(W.PM)
        offset = self._take(W.CLOCK)  # half past
        if not (token := self._peek(W.NUMBER)):
            return None
        if digits := re.fullmatch(r"(\d{1,2})[:.](\d\d)", token.key):
            self.at += 1
            hour, minutes = Fraction(digits[1]), Fraction(digits[2])
        else:
            hour, minutes = self._number() or Fraction(0), Fraction(0)
        is_clock = bool(self._take(W.OCLOCK) or offset)
        if is_clock and not digits:
            after = self.at
            minutes = Fraction(30) if self._take(W.HALF_PAST) else self._number() or minutes
            if not self._take(W.MINUTE_SUFFIX) and self._tokens[self.at - 1].role == W.NUMBER and minutes > 59:
                self.at, minutes = after, Fraction(0)
        half_of_day = half_of_day or self._take(W.AM) or self._take(W.PM)
        if hour > 24 or not (is_clock or half_of_day or (digits and ":" in token.key)):
            return None
        if half_of_day:
            hour = hour % 12 + (12 if half_of_day.is_a(W.PM) else 0)
        return Quantity(hour * 60 + minutes + sum(map(int, offset.tagged(W.CLOCK) if offset else ())), "clock", 60)

    def _ordinal(self) -> Quantity | None:
        if token := self._peek(W.ORDINAL):
            self.at += 1
            return Quantity(Fraction(token.value), "ordinal", is_spelled=True)
        prefix, token = self._take(W.ORDINAL_PREFIX), self._peek(W.NUMBER)
        number = self._number()
        if number is None or not token:
            return None
        rest = self._text[token.end :]
        dotted = rest[:1] == self._lexicon.ordinal_sign and rest[1:].strip()
        is_ordinal = self._take(W.ORDINAL_SUFFIX) or prefix or (dotted and token.key.isdecimal() and number < 100)
        return Quantity(number, "ordinal") if is_ordinal else None

    def _measured(self) -> Quantity | None:
        sign = self._take(W.LEADS_NUMBER)
        token = self._peek(W.NUMBER)
        if token and (height := re.match(r"(\d+)['′] ?(\d+)", token.key)):
            self.at += 1
            return Quantity(Fraction(12 * int(height[1]) + int(height[2])), *UNITS["inch"], unit="{} in")
        is_negative = sign and token and sign.text in "-−" and sign.end == token.start
        number = self._number()
        if number is None or not token:
            return None
        if sign and not is_negative and not unit_of(sign):
            return Quantity(number) if sign.is_a(W.NUMBERING) else None
        is_spelled = not token.key[0].isdecimal()
        quantity = Quantity(-number if is_negative else number, is_spelled=is_spelled)
        if (multiplier := self._peek(W.NUMBER)) and int(Fraction(multiplier.value or 0)) >= 1000:
            self.at += 1
            quantity = replace(quantity, multiplier=int(multiplier.value))
        counter = self._take(W.COUNTER)
        if sign and (unit := unit_of(sign)):
            scaled = self._text[token.end : self._tokens[self.at - 1].end]
            return replace(quantity, measure=unit[0], size=unit[1], unit=f"{sign.text}{{}}{scaled}")
        if self.at < len(self._tokens) and (unit := unit_of(self._tokens[self.at])):
            self.at += 1
            written = "{}" + self._text[token.end : self._tokens[self.at - 1].end].replace("-", " ")
            return self._with_remainder(replace(quantity, measure=unit[0], size=unit[1], unit=written))
        if counter and (unit := unit_of(counter)):
            return replace(quantity, measure=unit[0], size=unit[1], unit="{}" + counter.text)
        if is_spelled and is_syllabic(token.key) and not counter and self._is_joined(token):
            return None  # Such a numeral is as likely to be a syllable of some word.
        return replace(quantity, unit=f"{{}} {multiplier.text}") if quantity.multiplier > 1 and multiplier else quantity

    def _with_remainder(self, whole: Quantity) -> Quantity:
        """1 hour 30 minutes; 14 years old."""
        start = self.at
        if whole.measure == "duration" and self._take(W.OLD):
            return replace(whole, measure="age")
        rest = self._measured() if self._peek(W.NUMBER) else None
        if rest and rest.measure == whole.measure and rest.size < whole.size:
            return replace(rest, number=(whole.total + rest.total) / rest.size)
        self.at = start
        return whole

    def _is_joined(self, token: Token) -> bool:
        beside = self._text[max(token.start - 1, 0) : token.start] + self._text[token.end :][:1]
        return any(map(str.isalpha, beside)) and not self._peek(W.TIMES)

    def _number(self) -> Fraction | None:
        """Digits, or number words such as "twenty-five" and 三十五."""
        if not (token := self._peek(W.NUMBER)):
            return None
        self.at += 1
        if token.value is None:
            in_a_name = re.search(r"[A-Za-z]-?$", self._text[max(token.start - 2, 0) : token.start])
            is_decade = token.key.endswith("0") and re.match(r"s\b", self._text[token.end : token.end + 2])
            return None if (in_a_name or is_decade) and token.text[0].isdecimal() else self._digits(token.key)
        total = last = Fraction(token.value)
        while (following := self._peek(W.NUMBER)) and following.value:
            part = Fraction(following.value)
            if part in (10, 100) and last < 10:
                total, last = total - last + last * part, last * part
            elif last >= 10 and last % 10 == 0 and 1 <= part < last:
                total, last = total + part, part
            else:
                break
            self.at += 1
        return total

    def _digits(self, written: str) -> Fraction | None:
        around = {token.text.casefold() for token in self._tokens[max(self.at - 2, 0) : self.at + 1]}
        in_euros = written[-4:-3] == "." and not around.isdisjoint(("€", "eur", "euro", "euros"))  # As in €1.500.
        thousands = "," if self._lexicon.decimal_sign == "." and not in_euros else "."
        if re.fullmatch(rf"[1-9]\d{{0,2}}(\{thousands}\d{{3}})+([^{thousands}]\d+)?", written):
            written = written.replace(thousands, "")
        if len(written) > MAX_DIGITS or not re.fullmatch(r"\d+([.,]\d+)?", written):
            return None
        number = Fraction(written.replace(",", "."))
        for length in (1, 3):  # 2½, or 2 1/2
            rest = "".join(token.key for token in self._tokens[self.at : self.at + length]).replace("⁄", "/")
            if rest in ("1/2", "1/4", "3/4"):
                self.at += length
                return number + Fraction(rest)
        return number
