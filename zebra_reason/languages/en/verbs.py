"""Just enough conjugation to affirm or deny a puzzle's own phrase: "baked", "did not bake"."""

import re

_IRREGULAR = """
    become:became begin:began bid:bid breed:bred bring:brought broadcast:broadcast build:built buy:bought cast:cast
    catch:caught choose:chose come:came cost:cost cut:cut draw:drew drink:drank drive:drove eat:ate feed:fed find:found
    fly:flew get:got give:gave go:went grow:grew hang:hung have:had hit:hit hold:held keep:kept lead:led leave:left
    lend:lent make:made meet:met pay:paid put:put read:read ride:rode run:ran see:saw sell:sold send:sent set:set
    shoot:shot sing:sang sit:sat sleep:slept speak:spoke spend:spent stand:stood swim:swam take:took teach:taught
    tell:told wear:wore win:won write:wrote
"""
_PASTS = dict(pair.split(":") for pair in _IRREGULAR.split())
_BASES = {past: base for base, past in _PASTS.items()} | {"has": "have", "goes": "go"}
_HELPERS = {"am", "is", "are", "was", "were", "will", "shall"}
_SHORT = {"isn't": "is", "wasn't": "was", "won't": "will"}


def past(base: str) -> str:
    verb, space, rest = base.partition(" ")
    doubled = re.sub(r"^([^aeiou]+[aeiou]([bgmnprt]))$", r"\1\2", verb)
    return _PASTS.get(verb, re.sub(r"(?<![aeiou])y$", "i", doubled).removesuffix("e") + "ed") + space + rest


def present(base: str) -> str:
    verb, space, rest = base.partition(" ")
    stem = re.sub(r"(?<=[sxzo])$|(?<=[cs]h)$", "e", re.sub(r"(?<![aeiou])y$", "ie", verb))
    return ("has" if verb == "have" else f"{stem}s") + space + rest


def affirmed(denied: str) -> str:
    return _SHORT.get(denied.replace("’", "'"), denied.removesuffix(" not"))


def helper(finite: str) -> str:
    """The word that comes before "not"."""
    verb = finite.lower().partition(" ")[0]
    if verb in _HELPERS:
        return verb
    return "did" if verb in _PASTS.values() or re.search("(?<!e)ed$", verb) else "does" if verb.endswith("s") else "do"


def infinitive(listed: str) -> str:
    """What comes after "not", from the form in which the reader's lexicon lists the verb."""
    verb, space, rest = listed.partition(" ")
    regular = re.sub(r"ed$|(?<!s)s$", "", verb) if space or verb.endswith("ed") != verb.endswith("eed") else verb
    return ("" if verb in _HELPERS else _BASES.get(verb, regular)) + space + rest


def denied(predicate: str) -> str:
    """ "Flies to Mars" is "does not fly to Mars". Where the verb's base is unsure, "is not the one who" needs none."""
    verb, space, rest = predicate.partition(" ")
    if verb in _HELPERS:
        return f"{verb} not{space}{rest}"
    if verb not in _BASES and not verb.endswith("s"):
        return f"is not the one who {predicate}"
    regular = re.sub(r"(?<=[^aeiou]{2})ies$|(?<=\w\w[^aeiou])ies$", "y", verb)
    base = _BASES.get(verb) or re.sub(r"(?:(?<=ss|sh|ch|zz)|(?<=[xo]))es$|s$", "", regular)
    return f"{helper(verb)} not {base}{space}{rest}"
