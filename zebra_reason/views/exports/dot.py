"""The deduction graph in Graphviz's DOT language."""

import textwrap
from collections.abc import Iterator

from rich.cells import cell_len

from zebra_reason.languages.language import language
from zebra_reason.trace.model import StepKind
from zebra_reason.trace.whole import Trace
from zebra_reason.views.outline import Entry, outline
from zebra_reason.views.printable import printable
from zebra_reason.views.summary import Summary

_LABEL_WIDTH = 36
_LABEL_LINES = 30  # Graphviz refuses a very long string.
_LOOKS = {
    StepKind.ASSUME: 'style="rounded,filled,dashed", fillcolor="#fff1cc"',
    StepKind.CONFLICT: 'style="filled,bold", fillcolor="#fde3e0"',
    StepKind.BACKTRACK: 'peripheries=2, fillcolor="#fff1cc"',
}
_TICK_LOOK = 'penwidth=2, fillcolor="#dff3e4"'


def dot(trace: Trace) -> str:
    """A box for each step, an arrow to each step that rests on it, a frame around each guess, and any doubts."""
    entries, summary = outline(trace), Summary(trace)
    verdict = "".join(map(_label, [summary.status, *summary.caveats]))
    lines = [
        f'graph [label="{_label(summary.title)}", labelloc=t, fontname="sans-serif", fontsize=20];',
        "newrank=true;",  # Otherwise a step can be drawn above a guess that it rests on.
        'node [shape=box, style="rounded,filled", fillcolor=white, fontname="sans-serif", fontsize=11, margin=0.15];',
        'edge [color="#667085"];',
        *[f'verdict [label="{verdict}", shape=note, style=filled, fillcolor="#fff1cc"];'] * bool(summary.caveats),
        *_nodes(entries, trace.language),
        *(f"{source} -> {entry.step.id};" for entry in entries for source in entry.sources),
    ]
    return "digraph deductions {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def _nodes(entries: list[Entry], code: str) -> Iterator[str]:
    frames = 0
    for entry in entries:
        step = entry.step
        if step.kind is StepKind.ASSUME:
            yield f'{"  " * frames}subgraph cluster_{step.id} {{ graph [label="", style=dashed, color="#9a6700"];'
            frames += 1
        elif step.kind is StepKind.BACKTRACK and frames:
            frames -= 1
            yield "  " * frames + "}"
        title = language(code).say("exports.step_title", number=step.id, technique=entry.technique)
        settles = not frames and any(mark.together for mark in step.marks)
        look = _LOOKS.get(step.kind, _TICK_LOOK if settles else "")
        yield f'{"  " * frames}{step.id} [label="{_label(title)}{_label(step.text)}"{look and ", " + look}];'
    yield from "}" * frames


def _label(text: str) -> str:
    """The text in left-aligned lines, with nothing in it that Graphviz would interpret."""
    text = printable(text)
    width = _LABEL_WIDTH * len(text) // cell_len(text) if cell_len(text) else _LABEL_WIDTH
    lines = textwrap.wrap(text, min(width, _LABEL_WIDTH), max_lines=_LABEL_LINES, placeholder="…")
    return "".join(line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + "\\l" for line in lines)
