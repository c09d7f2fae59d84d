"""The one module that imports experta, and the parts of it that the engine uses."""

import collections
import collections.abc
import logging
from collections.abc import Callable
from typing import Any

# experta pins frozendict 1.2, which needs an alias that Python 3.10 removed, and on import it configures the root
# logger unless that has a handler. Both are provided for the moment of the import only.
_had_alias, _handler = "Mapping" in vars(collections), logging.NullHandler()
vars(collections).setdefault("Mapping", collections.abc.Mapping)
logging.root.addHandler(_handler)
try:
    import experta
    from experta import MATCH, Fact, KnowledgeEngine, P, W
    from experta.abstract import Matcher, Strategy
    from experta.conditionalelement import ConditionalElement
    from experta.matchers import ReteMatcher
finally:
    logging.root.removeHandler(_handler)
    if not _had_alias:
        del vars(collections)["Mapping"]

# Its run loop logs each firing at INFO, which would flood a program's own log. `experta.watch` still turns that on.
logging.getLogger("experta.watchers").setLevel(logging.WARNING)

Rule: Callable[..., Callable[[Callable[..., object]], Any]] = experta.Rule

__all__ = [
    "MATCH", "ConditionalElement", "Fact", "KnowledgeEngine", "Matcher", "P", "ReteMatcher", "Rule",
    "Strategy", "W",
]  # fmt: skip
