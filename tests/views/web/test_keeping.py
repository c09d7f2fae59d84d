"""No change in the app takes away what the user has made."""

import json
import shutil
from contextlib import closing

import pytest

from tests.model_server import completion, model_server
from tests.replies import TEXT, reply
from tests.rereadings import BOATS, RELEASED
from tests.views.web.visiting import box, reading, send, words
from zebra_reason import interpret
from zebra_reason.puzzle.limits import MAX_TEXT_BYTES
from zebra_reason.teaching import saving
from zebra_reason.views.web.app import create_app
from zebra_reason.views.web.shelf import Shelf
from zebra_reason.views.web.site import Site

LISTS = "name: Nora, Pia, Quill\nanimal: cat, dog, hen\ncost: $3, $5, $9"
PARAGRAPH = "Ann, Ben and Cleo each have a pet: a cat, a dog and a fish. Ann has the cat. Ben does not have the dog."
OWN = "child: Ann, Ben, Cleo\nanimal [pet]: cat, dog, hen"


def corrected(client, puzzle, text, meanings):
    for opening, meaning in meanings.items():
        sentences = interpret(text, lists=box(client, puzzle, "lists")).sentences
        number = next(n for n, x in enumerate(sentences) if x.wording.startswith(opening))
        puzzle = send(client, f"{puzzle}/meaning", sentence=number, meaning=meaning)
    return puzzle


@pytest.fixture
def market(client):
    """A puzzle with the user's own lists, and two corrections."""
    meanings = {
        "Whoever": "'animal:hen' == 'cost:$9'",
        "Nora, who": "value('cost', 'name:Nora') < value('cost', 'name:Quill')",
    }
    return corrected(client, send(client, f"{send(client, '/', text=TEXT)}/lists", lists=LISTS), TEXT, meanings)


@pytest.mark.parametrize("answer", [reply(), "Sorry, I cannot."], ids=["taken", "refused"])
def test_going_back_from_a_reply_gives_the_draft_that_was_there_before(client, market, answer):
    replied = send(client, f"{market}/reply", reply=answer)
    assert replied != market == send(client, f"{replied}/reply")


def test_corrections_count_over_a_reply_with_other_names(client_of, market, monkeypatch, tmp_path):
    with model_server(monkeypatch, tmp_path) as server:
        server.answers = [completion(reply())]
        said = words(client_of(model="tiny").get(f"{market}/model", follow_redirects=True))
    assert said.count("Chosen by you") == 2 and "Nora paid less than Mr Quill" in said
    assert "Your own lists are kept" in said and "These are your lists" not in said


def test_corrections_follow_their_lists_to_new_names(client, market):
    renamed = send(client, f"{market}/lists", lists="price: $3, $5, $9\npet: hen, cat, dog\nbuyer: Nora, Pia, Mr Quill")
    assert reading(client, renamed).count("Chosen by you") == 2


def test_a_correction_that_does_not_fit_comes_back_when_it_does(client, market):
    other = send(client, f"{market}/lists", lists=LISTS.replace("hen", "emu"))
    assert "no longer fits" in reading(client, other)
    assert reading(client, send(client, f"{other}/lists", lists=LISTS)).count("Chosen by you") == 2


def test_a_correction_about_places_is_not_turned_into_one_about_the_order_of_a_list(client):
    placed = send(client, f"{send(client, '/', text=PARAGRAPH)}/lists", lists=f"house: 1, 2, 3\n{OWN}")
    placed = corrected(client, placed, PARAGRAPH, {"Ann has": "'child:Ann' < 'animal:cat'"})
    assert "no longer fits" in reading(client, send(client, f"{placed}/lists", lists=OWN))


@pytest.mark.parametrize(("old", "new"), [("Ben does", "Cleo does"), ("each have", "each own"), (". Ann", ".\nAnn")])
def test_lists_outlast_an_edit_of_the_paragraph_that_has_the_texts_own(client, old, new):
    own = send(client, f"{send(client, '/', text=PARAGRAPH)}/lists", lists=OWN)
    assert box(client, send(client, f"{own}/text", text=PARAGRAPH.replace(old, new)), "lists") == OWN


def test_lists_come_back_as_a_browser_sent_them(client):
    own = send(client, f"{send(client, '/', text=PARAGRAPH)}/lists", lists=OWN.replace("\n", "\r\n"))
    assert box(client, own, "lists") == OWN


def test_lists_that_give_way_to_the_texts_can_be_had_again(client):
    own = send(client, f"{send(client, '/', text=PARAGRAPH)}/lists", lists=OWN)
    for other in (
        send(client, f"{own}/text", text=PARAGRAPH.replace("fish", "rat")),
        send(client, f"{own}/lists", lists=""),
    ):
        assert "hen" not in box(client, other, "lists")
        assert f'name="lists" value="{OWN}"' in client.get(f"{other}/reading").text


def test_a_correction_outlasts_the_choice_among_several_puzzles(client):
    puzzle = corrected(client, send(client, "/", text=BOATS), BOATS, {"Joe has": "Joe == Heron"})
    both = send(client, f"{puzzle}/text", text=f"{BOATS}\n{'-' * 40}\n\n{BOATS.replace('Ida', 'Eva')}")
    assert "Chosen by you" in reading(client, send(client, f"{both}/part", part=1))


def test_a_number_that_is_listed_twice_keeps_its_row(client):
    lists = "age: 9, 9, 10, 11\nname: Ida, Joe, Kim, Lu\nboat: Gull, Heron, Tern, Swan"
    puzzle = send(client, f"{send(client, '/', text=BOATS)}/lists", lists=lists)
    assert len(json.loads(client.get(f"{puzzle}/files/json").text)["solution"]) == 4
    assert "“9” more than once" in words(client.post("/make", data={"own": lists}, follow_redirects=True))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "cause"), [('{"Ann" has the cat', "trace"), ("{", "trace"), ("x " * MAX_TEXT_BYTES, "limit")], ids=range(3)
)
def test_a_text_that_is_refused_stays_in_its_box_with_the_corrections(client, market, text, cause):
    for address in ("/", f"{market}/text"):
        refused = send(client, address, text=text)
        assert box(client, refused, "text") == text and cause in reading(client, refused)[:300]
    assert reading(client, send(client, f"{refused}/text", text=TEXT)).count("Chosen by you") == 2


def test_a_save_needs_the_present_revision(client):
    game = f"{send(client, '/', text=BOATS)}/game"
    blank = client.get(f"{game}/saved").json
    first = client.post(f"{game}/save", json=blank | {"moves": [{"mark": "0-3x"}]}).json
    for stale in (blank | {"hints": [{"level": 1, "technique": None}]}, {"moves": []}):
        refused = client.post(f"{game}/save", json=stale)
        assert refused.status_code == 409 and first.items() <= refused.json.items()
    assert client.get(f"{game}/saved").json == first
    assert client.post(f"{game}/save", json=first | {"moves": []}).json == blank


def test_a_released_shelf_opens_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "user_state_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr("zebra_reason.views.web.jobs._A_MOMENT", 60)
    shutil.copy(RELEASED / "app.sqlite3", tmp_path)
    with closing(Shelf()) as shelf:
        client = create_app(Site(80, shelf)).test_client()
        said = reading(client, boats := "/puzzle/606891d8fe09")
        assert said.count("Chosen by you") == 2 and "Swan" in said and "These are your lists" in said
        renamed = send(
            client, f"{boats}/lists", lists="rower: Ida, Joe, Kim\ncraft: Gull, Swan, Tern\nyears: 9, 10, 11"
        )
        assert reading(client, renamed).count("Chosen by you") == 2
        assert "A language model" in reading(client, "/puzzle/307e882b0549")
        assert "sailor: Ida, Joe, Kim" in words(client.get("/set/f41bd1322ee5"))


def test_a_released_shelf_with_numbered_cats_opens_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "user_state_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr("zebra_reason.views.web.jobs._A_MOMENT", 60)
    shutil.copy(RELEASED / "stalls-app.sqlite3", tmp_path / "app.sqlite3")
    shutil.copy(RELEASED / "stalls-game.json", tmp_path / "8b966d61b461.json")
    with closing(Shelf()) as shelf:
        client = create_app(Site(80, shelf)).test_client()
        assert "Chosen by you" in (said := reading(client, corrected := "/puzzle/4ab288fd9b11"))
        assert "no longer fits" not in said
        assert json.loads(client.get(f"{corrected}/files/json").text)["solution"][2] == ["3", "Kim", "cat"]
        assert len(client.get("/puzzle/d4e0f64ac32f/game/saved").json["moves"]) == 4
