"""The phrases in which a generated clue speaks of a person or an item: `who`, `does`, and what a grammar adds."""

import re
from collections.abc import Mapping
from typing import TypeAlias

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.errors import PuzzleError, excerpt

Slots: TypeAlias = Mapping[str, str]

_LONGEST = 400


def filled(given: Slots, defaults: Slots, known: Slots, words: Language) -> dict[str, str]:
    """`known`, and each of the `defaults` in turn: by the template that is given, derived from one, or the default."""
    templates, found = {**_derived(given, words), **given}, dict(known)
    for name in (*(name for name in templates if name not in defaults), *defaults):
        if name not in found:
            found[name] = phrase(templates.get(name, defaults.get(name, "")), found, words)
    return found


def phrase(template: str, values: Mapping[str, object], words: Language) -> str:
    """A template from a theme file, where `{}` is the item."""
    try:
        text = words.fill(template.replace("{}", "{item}"), **values)
    except (LookupError, ValueError):
        known = ", ".join("{}" if name == "item" else f"{{{name}}}" for name in values if "." not in name)
        raise PuzzleError(f"The braces in {excerpt(template)} are not understood.", f"It may have {known}.") from None
    if len(text) > _LONGEST + len(template):
        raise PuzzleError(f"{excerpt(template)} comes out too long.", "Use shorter phrases and names.")
    return text


def rewritten(templates: Slots, purpose: str, words: Language) -> dict[str, str]:
    """By the language's patterns for that purpose, in its `themes.toml`."""
    found = dict(templates)
    for pattern, replacement in words.entry(f"themes.{purpose}"):
        found = {name: re.sub(pattern, replacement, template) for name, template in found.items()}
    return found


def _derived(given: Slots, words: Language) -> dict[str, str]:
    found: dict[str, str] = {}
    for rule in (rules := words.entry("themes.derived")):
        matches = [re.fullmatch(pattern, given.get(name, "")) for name, pattern in rule["if"].items()]
        if all(matches):
            found |= {name: part for match in matches if match for name, part in match.groupdict().items()}
            found |= {name: template for name, template in rule.items() if name != "if"}
    if rules and "does" in given and "verb" not in {**found, **given}:
        raise PuzzleError(
            f"No verb was found in {excerpt(given['does'])}.", f"Write it like {words.entry('themes.example')}."
        )
    return found
