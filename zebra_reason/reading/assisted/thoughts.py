"""What a reasoning model says to itself. A draft in there is not its answer."""

import re

_NAME = r"(?:\w+[:_])?(?:think(?:ing)?|thoughts?|reason(?:ing)?|reflection|analysis|scratch_?pad|monologue)"
_LEFT, _RIGHT = r"(?:[<◁]|&lt;)\|?", r"(?:\s[^<>\n/]{0,99}?)?\|?(?:[>▷]|&gt;)"
_MARK = re.compile(
    r'(?i)"text"\s*:\s*"(?:[^"\\\n]|\\.)*+"'  # A sentence of the puzzle is passed over, whatever it has in it.
    rf"|(?P<end>{_LEFT}(?:/|end_){_NAME}{_RIGHT}|\[(?:/think|end thinking)\]|\.\.\.done thinking\."
    r"|<\|channel\|>final<\|message\|>|assistantfinal|<channel\|>)"
    rf"|(?P<start>{_LEFT}{_NAME}{_RIGHT}|\[(?:think|start thinking)\]|<\|channel\|?>(?:analysis|thought))"
)


def without_thoughts(text: str) -> str:
    """One that never ends takes the rest. Some servers leave out the start, and then it takes all before its end."""
    said, resumed, unended = "", 0, list[str]()
    for mark in _MARK.finditer(text):
        if mark["start"] and mark[0] not in unended[-1:]:
            said += "" if unended else text[resumed : mark.start()]
            unended.append(mark[0])
        elif mark["end"]:
            said, resumed = said if unended else "", mark.end()
            del unended[-1:]
    return said if unended else said + text[resumed:]
