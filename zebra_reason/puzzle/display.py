"""How a puzzle or a trace shows itself in a notebook, without knowing of the views."""

from collections.abc import Callable
from typing import ClassVar


class Displayed:
    as_html: ClassVar[Callable[["Displayed"], str]]
    """The package's `__init__` supplies it."""

    def _repr_html_(self) -> str:
        return Displayed.as_html(self)
