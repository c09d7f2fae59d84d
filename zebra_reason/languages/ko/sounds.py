"""The last sound of a name as a Korean reader says it, which decides the particle that follows."""

import re
import unicodedata

VOWEL, RIEUL, CONSONANT = "vowel", "ㄹ", "consonant"

_DIGITS = "영일이삼사오육칠팔구"  # A number that ends in 0 ends in 십, 백, 천 or 만, so in a consonant, like 영.
_AS_SPOKEN = [
    (r"[$€].*\d$|[%℃]$|\d ?(?:[kcm]?m|[mM]?[lL])$", "러"),  # 달러, 유로, 퍼센트, 도, 미터, 리터
    (r"[₩¥].*\d$|\d ?[km]?g$", "원"),  # 원, 엔, 그램
    (r"\d:00$", "시"),
    (r"\d:\d\d$", "분"),
    # Capitals are spelt out: 엘, 알, 엠, 엔.
    (r"(?<![a-z])[LR]$", "엘"),
    (r"(?<![a-z])[MN]$", "엔"),
    (r"[A-Z]$", "이"),
    # A word is said as in English: 몰, 애플, 그린, 제인, 킹, 잭, 브릿.
    (r"(?i)le?$", "을"),
    (r"(?i)(?:[mn]|[aeiouy][mn]e|nne|ng|mb|ck|(?<![aeiou])[aeiouy](?:[bckpt]|tt)|ook)$", "은"),
    (r"(?i)[a-z]$", "으"),
]


def last_sound(text: str) -> str | None:
    """`None` for a script whose reading is not known. An aside in brackets is not read: 3(나이)은."""
    spoken = re.sub(r"(?<=\S) ?\([^()]*\)$", "", text)
    spoken = "".join(c for c in unicodedata.normalize("NFD", spoken) if not unicodedata.combining(c))
    spoken = re.sub(r"[^\w%℃]+$", "", unicodedata.normalize("NFC", spoken))
    last = next((syllable for pattern, syllable in _AS_SPOKEN if re.search(pattern, spoken)), spoken[-1:])
    last = _DIGITS[int(last)] if last.isdecimal() else last
    if not "가" <= last <= "힣":
        return None
    return {0: VOWEL, 8: RIEUL}.get(final(last), CONSONANT)


def final(syllable: str) -> int:
    """The number that Unicode gives to a syllable's final consonant; 0 if it has none."""
    return (ord(syllable) - ord("가")) % 28


def with_final(syllable: str, number: int) -> str:
    return chr(ord(syllable) - final(syllable) + number)
