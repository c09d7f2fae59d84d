"""Why a sentence could not be read, as a code."""


class NotUnderstood(Exception):
    """`reason` names a sentence under `reader.reason`, and `words` are those of the clue that it is about."""

    def __init__(self, reason: str = "shape", words: str = "") -> None:
        super().__init__(reason, words)
        self.reason, self.words = reason, words
