"""The request that asks a language model to put a puzzle into logic."""

import json
from pathlib import Path

from zebra_reason.languages.language import language as written_language
from zebra_reason.puzzle.errors import PuzzleError, TooLarge
from zebra_reason.reading.tokens import recognise

MAX_CHARACTERS = 50_000
"""The reply quotes the whole text, and few models can write much more than this at once."""
INSTRUCTIONS = Path(__file__).with_name("prompt.txt").read_text(encoding="utf-8")


def prompt(text: str, *, language: str | None = None) -> str:
    """What to paste into any chatbot, whose answer is a `reply` for `read`. `language` is the one to explain in."""
    check_length(text)
    return f"{instructions(text, language)}\n{text.strip()}\n"


def instructions(text: str, language: str | None) -> str:
    words = written_language(language or recognise(text).code)
    example = json.dumps(words.entry("own.example"), ensure_ascii=False)
    return INSTRUCTIONS.replace("EXAMPLE", example).replace("CODE", words.code)


def check_length(text: str) -> None:
    if not text.strip():
        raise PuzzleError("The text is empty.", "Paste a puzzle.")
    if len(text) > MAX_CHARACTERS:
        cause = f"The text has {len(text):,} characters, and the limit for a model is {MAX_CHARACTERS:,}."
        raise TooLarge(cause, "Give one puzzle, without what surrounds it.")
