"""The formats that are plain text, each read back by a real parser."""

import csv
import html
import io
import json
import re
import shutil
import subprocess
from dataclasses import replace

import networkx
import pytest
from markdown_it import MarkdownIt

from tests.samples import HOSTILE, SAMPLES, lacking, sample
from zebra_reason import load, solve
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.trace.graph import deduction_graph
from zebra_reason.views.exports.dot import dot
from zebra_reason.views.exports.export import FORMATS, export
from zebra_reason.views.exports.markdown import markdown
from zebra_reason.views.exports.spreadsheet import spreadsheet


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("name", SAMPLES)
def test_every_trace_is_written_in_every_format_without_control_codes(tmp_path, name, suffix):
    export(sample(name), file := tmp_path / f"trace{suffix.upper()}")
    text = file.read_bytes().decode()
    assert text == FORMATS[suffix](sample(name))
    assert not re.search("[\x00-\x09\x0e-\x1f]", text)


def test_an_unknown_suffix_is_refused(tmp_path):
    with pytest.raises(PuzzleError, match=r"\.html, \.md"):
        export(sample("small"), tmp_path / "trace.pdf")
    assert not list(tmp_path.iterdir())


def rendered(trace):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown(trace))


def test_markdown_keeps_names_as_text():
    page = rendered(sample("hostile"))
    assert {html.unescape(cell) for cell in re.findall("<td>(.*)</td>", page)} - {"?"} == set(HOSTILE)
    assert set(re.findall(r"<(\w+)", page)) <= {"h1", "h2", "h3", "p", "ul", "ol", "li", "strong", "em", "table"} | {
        "thead", "tbody", "tr", "th", "td", "details", "summary",
    }  # fmt: skip


@pytest.mark.parametrize(
    "note", ["- a", "+ a", "1. a", "2) a", "---", "    a", "> a", "# a", "~~a~~", "a\n\n# b", "a\\"]
)
def test_markdown_lets_no_line_start_a_block(note):
    trace = sample("small")
    page = rendered(replace(trace, puzzle=replace(trace.puzzle, notes=(note,))))
    assert f"<li>{html.escape(note.replace(chr(10), ' ').strip())}</li>" in page


def test_markdown_escapes_what_github_adds():
    trace = sample("small")
    text = markdown(replace(trace, puzzle=replace(trace.puzzle, title="$5 :cat: at 9:30, www.a.b https://c")))
    assert text.startswith("# \\$5 \\:cat: at 9:30, www\\.a.b https\\://c\n")


def test_markdown_quotes_a_step_once_for_each_guess():
    depth, found = 0, []
    for tag, id in re.findall(r"<(/?blockquote)>|<p><strong>(\d+)\.", rendered(sample("nested"))):
        depth += {"blockquote": 1, "/blockquote": -1, "": 0}[tag]
        found += [(int(id), depth)] if id else []
    assert found == [(step.id, step.depth) for step in sample("nested").steps]


def test_markdown_shows_the_clash_and_where_solutions_differ():
    assert "## Clues that clash\n\n- **1.** Ann lives" in markdown(sample("contradictory"))
    assert rendered(sample("ambiguous")).count("</strong> *</td>") == 4


def rows(trace):
    text = spreadsheet(trace)
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


def test_csv_has_a_row_a_step():
    table = rows(sample("guesses"))
    assert [row["explanation"] for row in table] == [step.text for step in sample("guesses").steps]
    backtrack = [table[23][name] for name in ("step", "kind", "depth", "rests on steps", "marks")]
    assert backtrack == ["24", "Guess taken back", "0", "18 | 23", "pet:dog != house:4"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1"])
def test_csv_has_no_formula(text):
    trace = sample("hostile")
    table = rows(replace(trace, steps=(replace(trace.steps[0], text=text), *trace.steps[1:])))
    assert table[0]["explanation"].startswith("'")
    assert not [cell for row in table for cell in row.values() if re.match(r"\s*[-+=@]", cell)]


def drawn(trace):
    if not shutil.which("dot"):
        lacking("Graphviz")
    result = subprocess.run(["dot", "-Tjson"], input=dot(trace).encode(), capture_output=True, check=True)
    assert b"Error" not in result.stderr
    return json.loads(result.stdout)


def test_graphviz_draws_the_deduction_graph_with_a_frame_for_each_guess():
    graph = drawn(sample("nested"))
    names = [part["name"] for part in graph["objects"]]
    edges = {(int(names[edge["tail"]]), int(names[edge["head"]])) for edge in graph["edges"]}
    assert edges == set(deduction_graph(sample("nested")).edges)
    frames = [[int(names[node]) for node in part["nodes"]] for part in graph["objects"] if "nodes" in part]
    assert frames == [[step.id for step in sample("nested").steps if step.depth >= depth] for depth in (1, 2)]


def test_graphviz_draws_names_as_they_are():
    for node, step in zip(drawn(sample("hostile"))["objects"], sample("hostile").steps, strict=True):
        _, *lines = (order["text"] for order in node["_ldraw_"] if order["op"] == "T")
        assert "".join(lines).replace(" ", "") == step.text.replace(" ", "")


@pytest.mark.parametrize("name", ["guesses", "hostile"])
def test_graphml_is_the_deduction_graph(name):
    trace = sample(name)
    graph = networkx.parse_graphml(FORMATS[".graphml"](trace), node_type=int)
    assert set(graph.edges) == set(deduction_graph(trace).edges)
    assert [graph.nodes[step.id]["text"] for step in trace.steps] == [step.text for step in trace.steps]


def test_markdown_has_chapters_and_the_table_after_the_key_one():
    chapters = markdown(solve(load("einstein"))).split("### ")[1:]
    assert chapters[1].startswith("Chapter 2: Where do green and white fit?\n\nThe coffee drinker")
    assert "<details><summary>Show the steps</summary>\n\n**4.** The coffee drinker" in chapters[1]
    assert [("Key step**" in text, "| house " in text) for text in chapters[:2]] == [(False, False), (True, True)]


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_trace_whose_steps_were_cut_is_exported_without_chapters(suffix):
    trace = solve(load("einstein"))
    assert "Chapter 2" not in FORMATS[suffix](replace(trace, steps=trace.steps[:4]))
