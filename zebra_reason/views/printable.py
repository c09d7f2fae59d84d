"""Users' text, made safe to show."""

import re

# Control codes, the marks that reverse the direction of writing, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, keep: str = "") -> str:
    """The text with each code that a terminal would obey, but for those in `keep`, as a space or a visible `�`."""
    return _UNPRINTABLE.sub(lambda code: code[0] if code[0] in keep else " " if code[0].isspace() else "�", text)
