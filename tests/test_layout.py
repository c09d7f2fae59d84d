"""What a newcomer relies on to find their way about."""

import ast
import inspect
from collections import Counter
from pathlib import Path
from types import SimpleNamespace
from typing import get_args, get_type_hints

import pytest

import zebra_reason

FUNCTIONS = [name for name in zebra_reason.__all__ if inspect.isfunction(getattr(zebra_reason, name))]


def test_no_two_classes_share_a_name():
    modules = (ast.parse(path.read_bytes()) for path in Path(zebra_reason.__file__).parent.rglob("*.py"))
    names = Counter(node.name for module in modules for node in module.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


def classes_in(hint):
    if isinstance(hint, type) and hint.__module__.startswith("zebra_reason"):
        yield hint
    for part in get_args(hint):
        yield from classes_in(part)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_what_a_public_function_returns_is_public(name):
    returned = get_type_hints(getattr(zebra_reason, name), localns={"networkx": SimpleNamespace(DiGraph=list)})[
        "return"
    ]
    assert [x.__name__ for x in classes_in(returned) if getattr(zebra_reason, x.__name__, None) is not x] == []
