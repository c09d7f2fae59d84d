"""A teacher's own puzzle, from pasting it to printing it."""

import html
import io
import re

import pytest

from tests.reading.test_documents import word_file
from tests.views.web.visiting import box, reading, send, words
from zebra_reason import assess, read, solve

OPENING = "Ann, Ben and Cleo each have one pet: a cat, a dog or a fish."
PETS = f"{OPENING} Ann got her cat before Ben got his pet. Ben does not have the dog."
HEIGHTS = "Smith, Brown and Jones have different heights. Smith is taller than Jones. Brown is taller than Jones."


def printed(client, puzzle):
    return " ".join(re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", " ", client.get(f"{puzzle}/worksheet").text).split())


def test_places_go_with_the_last_clue_that_needs_them(client):
    puzzle = send(client, "/", text=PETS)
    own = send(client, f"{puzzle}/lists", lists="name: Ann, Ben, Cleo\npet: cat, dog, fish")
    assert "“place” is not one of them" in reading(client, own)
    for draft in (puzzle, own):
        mended = send(client, f"{draft}/meaning", sentence=2, meaning="Ann == cat")
        assert "As read: one solution" in reading(client, mended)
        assert "place" not in box(client, mended, "lists") + printed(client, mended)
        assert OPENING in printed(client, mended)


def test_a_clue_that_becomes_story_leaves_no_gap_in_the_numbers(client):
    puzzle = send(client, f"{send(client, '/', text=PETS)}/meaning", sentence=2, meaning="")
    assert re.search(r"1\.? Ben does not have the dog", printed(client, puzzle))


def test_a_clue_that_was_not_understood_keeps_its_place_on_the_worksheet(client):
    puzzle = send(client, "/", text=f"{OPENING}\n1. Ann used to have the cat.\n2. Ben has the dog.")
    assert re.search(r"1\.? Ann used to have the cat. 2\.? Ben", printed(client, puzzle))


def test_a_list_can_be_renamed_without_losing_what_the_clues_compare(client):
    puzzle = send(client, "/", text="Ann, Ben and Cleo are cousins. Ann is older than Ben. Cleo is older than Ann.")
    renamed = send(client, f"{puzzle}/lists", lists=box(client, puzzle, "lists").replace("name", "cousin"))
    assert "As read: one solution Explain" in reading(client, renamed)


@pytest.mark.parametrize("thing", ["drink", "snack"])
def test_a_list_is_not_named_after_one_of_the_people(thing):
    text = f"Zoe, Rene and Sam each ordered one {thing}: tea, coffee or milk. Zoe has tea. Rene has milk."
    assert {x.name for x in read(text).categories} == {"name", thing}


def test_lists_of_unequal_length_are_named(client):
    puzzle = send(client, f"{send(client, '/', text=PETS)}/lists", lists="name: Ann, Ben, Cleo\npet: cat, dog")
    assert "“pet” has 2 items, but “name” has 3" in reading(client, puzzle)
    assert "“pet” has 4 items" in reading(client, send(client, "/", text=PETS.replace("a dog", "a dog, an owl")))


def test_a_notice_that_a_correction_no_longer_fits_can_be_cleared(client):
    puzzle = send(client, f"{send(client, '/', text=PETS)}/meaning", sentence=3, meaning="Ben == fish")
    edited = send(client, f"{puzzle}/text", text=PETS.replace("does not have", "has"))
    assert "no longer fits" in reading(client, edited)
    assert "no longer fits" not in reading(client, send(client, f"{edited}/forget"))


def test_the_menus_for_a_meaning_open_on_two_lists(client):
    page = client.get(f"{send(client, '/', text=f'{OPENING} Ann and Ben are tall. Ben has the dog.')}/reading?edit=2")
    first, second = re.findall(r'value="(\w+):\w+" selected', page.text)
    assert first != second


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        (HEIGHTS, "is taller than"),
        ("Omar, Lea and Kim ran a race. Lea finished before Kim.", "finished before"),
        ("Omar, Lea and Kim ran a race. Lea finished first.", ""),
        (f"{OPENING} Ann has the cat.", "the"),
    ],
)
def test_a_suggestion_is_in_the_puzzles_words_and_reads_back(text, verb):
    added = [clue.text for clue in assess(read(text)).add]
    trace = solve(read(" ".join([text, *added])))
    assert all(verb in clue for clue in added)
    assert (trace.status, trace.puzzle.may_be_misread) == ("solved", False)


@pytest.mark.parametrize(
    "text", [HEIGHTS, f"{OPENING}\n1. Ann has the cat.\n2. Ben has the cat.\n3. Cleo does not have the dog."]
)
def test_a_suggestion_is_taken_with_one_click(client, text):
    address = f"{send(client, '/', text=text)}/assessment"
    form = client.get(address).text.partition('<form method="post"')[2].partition("</form>")[0]
    fields = {name: html.unescape(value) for name, value in re.findall(r'name="(\w+)" value="([^"]*)"', form)}
    taken = client.post(address, data=fields).location
    assert "one solution" in words(client.get(taken))
    assert fields["words"] in box(client, taken.removesuffix("/assessment"), "text")


def test_a_climb_starts_at_the_grade_that_the_form_shows(client):
    made = words(client.get(client.post("/make", data={"up_to": "hard", "seed": "1"}).location))
    assert re.findall(r"(\w+) · Seed", made) == ["medium", "hard"]
    refused = words(client.get(client.post("/make", data={"grade": "hard", "up_to": "easy"}).location))
    assert "climbs from the easier" in refused
    assert "Write" not in refused


def test_a_worksheet_can_be_printed_and_left(client):
    puzzle = send(client, "/", text=PETS)
    page = client.get(f"{puzzle}/worksheet").text
    assert f'<nav><a href="{puzzle}/files">← Back</a><button id="print">Print</button>' in page


def test_the_text_of_a_document_is_shown_for_correction(client):
    page = client.post("/", data={"file": (io.BytesIO(word_file()), "pets.docx")})
    assert re.search(r"(?s)The text of your file.*<textarea.*Ann has the cat.*</textarea>", page.text)


@pytest.mark.parametrize(("translated", "is_used"), [("Ann has the dog.", True), ("Ann has the cat.", False)])
def test_a_reply_counts_only_for_the_work_that_it_translated(client, translated, is_used):
    puzzle = send(client, "/", text=f"{OPENING} Ann has the cat. Ben does not have the dog.")
    form = {"text": "Ann has the dog.", "translated": translated, "reply": '{"1": "Ann == cat"}'}
    page = client.post(f"{puzzle}/work", data=form, follow_redirects=True).text
    assert ("A model read this line" in page, "It is not true" in page) == (is_used, not is_used)


def test_marked_work_is_found_again(client):
    puzzle = send(client, "/", text=f"{OPENING} Ann has the cat. Ben does not have the dog.")
    client.post(f"{puzzle}/work", data={"text": "Cleo has the fish."})
    assert "It is not true" in client.get(f"{puzzle}/work").text
