"""The app's pages and guards, without a browser."""

import html
import io
import json
import re
from threading import Event

import pytest

from tests.model_server import KEY, completion, model_server, refusal
from tests.replies import DOUBTED, TEXT, reply
from tests.samples import VERSION_1, sample
from tests.views.web.visiting import reading, send, words
from zebra_reason import generate_set, load, read, solve, technique_grades
from zebra_reason.languages.language import language
from zebra_reason.reading.marks.statements import Marks
from zebra_reason.reading.sources import bundled_text
from zebra_reason.teaching.game import Game
from zebra_reason.teaching.generating.generator import text_of_set
from zebra_reason.teaching.saving import default_path, save_game, saved_game
from zebra_reason.trace.storage import trace_to_json
from zebra_reason.views.exports.export import FORMATS
from zebra_reason.views.web import jobs
from zebra_reason.views.web.guards import MAX_REQUEST_BYTES
from zebra_reason.views.web.pages import making

PETS = """name: Ann, Ben, Cleo
pet: cat, dog, fish
1. Ann has the cat.
2. Ben used to own the dog.
"""


def test_a_correction_is_a_new_draft_and_the_old_one_stays(client):
    first = send(client, "/", text=PETS)
    second = send(client, f"{first}/meaning", sentence=3, meaning="Ben != dog")
    assert "As read: 2 solutions 1 sentence to check" in reading(client, first)
    assert "As read: one solution Explain" in reading(client, second)
    assert "Ben does not own the dog. ✓ Chosen by you" in reading(client, second)
    assert read(client.get(f"{second}/files/puzzle").text).clues[1].text == "Ben used to own the dog."
    assert 'title="pet">dog</mark>' in client.get(f"{first}/reading").text
    assert "=>" not in reading(client, first).partition("The lists")[0]


def test_a_meaning_is_built_joined_or_reworded(client):
    puzzle = send(client, "/", text=PETS)
    built = reading(client, puzzle, edit=2, first="name:Ann", second="pet:dog", joint="or")
    assert re.search(r"Ann owns the cat,? or (Ann owns )?the dog", built)
    assert "Cleo owns the dog." in reading(client, puzzle, edit=3, words="Cleo has the dog.")
    assert "not understood" in reading(client, puzzle, edit=3, words="Cleo dreams of dogs.")
    page = client.get(f"{puzzle}/reading", query_string={"edit": 3, "words": "Ben lives left of the dog."}).text
    form = re.findall(r'name="lists" value="([^"]*)">\s*<button name="meaning" value="([^"]*)"', page)[0]
    placed = send(client, f"{puzzle}/meaning", sentence=3, lists=html.unescape(form[0]), meaning=html.unescape(form[1]))
    assert "left of the dog owner. ✓" in reading(client, placed)


def test_corrections_outlast_an_edit_or_are_reported_as_lost(client):
    puzzle = send(client, f"{send(client, '/', text=PETS)}/meaning", sentence=3, meaning="Ben != dog")
    edited = send(client, f"{puzzle}/text", text="Three friends met.\r\n" + PETS)
    assert "one solution" in reading(client, edited)
    renamed = send(client, f"{puzzle}/lists", lists="name: Ann, Bo, Cleo\npet: cat, dog, fish", shown="")
    assert "Your correction of “Ben used to own the dog.” no longer fits" in reading(client, renamed)


def test_a_saved_file_shows_only_its_sentences_and_an_edited_one_is_read_afresh(client):
    saved = client.get(f"{send(client, '/', text=bundled_text('school-fair'))}/files/puzzle").text
    puzzle = send(client, "/", text=saved)
    assert not re.search(r"//|\[story|\[phrases", reading(client, puzzle).partition("The lists")[0])
    edited = send(client, f"{puzzle}/text", text=saved.replace("1. Luis paid $4 more", "1. Luis paid $4 less"))
    traces = [json.loads(client.get(f"{each}/files/json").text) for each in (puzzle, edited)]
    logic = [[clue["logic"] for clue in trace["puzzle"]["clues"]] for trace in traces]
    assert logic[0][0] != logic[1][0] and logic[0][1:] == logic[1][1:]


def test_ones_own_lists_are_named_and_give_way_to_an_edit_of_the_texts(client):
    own = send(client, f"{send(client, '/', text=PETS)}/lists", lists="name: Ann, Ben, Cleo\npet: cat, dog, hen")
    assert "Your lists count instead" in reading(
        client, send(client, f"{own}/text", text=PETS + "3. Cleo has the hen.")
    )
    longer = send(client, f"{own}/text", text=PETS.replace("Cleo", "Cleo, Dan").replace("fish", "fish, rat"))
    assert "6 solutions" in reading(client, longer)


def test_clues_that_clash_are_marked_and_the_latest_draft_is_offered_again(client):
    puzzle = send(client, f"{send(client, '/', text=PETS)}/meaning", sentence=3, meaning="Ben == cat")
    assert "no solution Clues 1 and 2 cannot hold together." in reading(client, puzzle)
    assert re.findall(r"/puzzle/\w+", client.get("/").text) == [puzzle]


def test_an_unreadable_text_is_kept_with_the_ways_forward_and_none_for_a_terminal(client):
    puzzle = send(client, "/", text="Ann has the cat. Nobody knows more.")
    assert "could not be read" in (said := reading(client, puzzle)) and "Nobody knows more." in said
    assert "--reply" not in said and client.get(f"{puzzle}/explanation").status_code == 422
    assert "one solution" in reading(client, send(client, f"{puzzle}/lists", lists="name: Ann, Bo\npet: cat, dog"))


def test_one_of_several_puzzles_is_chosen(client):
    made = generate_set(2, 3, 2, "easy", seed=1)
    puzzle = send(client, "/", text=text_of_set(made))
    assert "several puzzles" in reading(client, puzzle)
    second = send(client, f"{puzzle}/part", part=2)
    assert json.loads(client.get(f"{second}/files/json").text)["solution"] == [*map(list, made[1].trace.solution)]


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_the_command_reads_it(client, encoding):
    file = io.BytesIO(bundled_text("einstein-de").replace("\n", "\r\n").encode(encoding))
    puzzle = send(client, "/", file=(file, "../../x.txt"))
    for suffix, write in FORMATS.items():
        response = client.get(f"{puzzle}/files/{suffix[1:]}")
        assert response.data == write(solve(load("einstein-de"))).encode()
        assert response.headers["Content-Disposition"].startswith("attachment; filename=einsteins-r")


def test_a_released_trace_opens_whole(client):
    puzzle = send(client, "/", file=(io.BytesIO(VERSION_1.read_bytes()), "trace.json"))
    assert client.get(f"{puzzle}/files/json").text == trace_to_json(load(VERSION_1))


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"\x89PNG\0\0\1", "a scan"), (b" ", "empty"), (b'{"a": 1}', "trace"), (b"x " * 10**6 + b"x", "limit")],
    ids=range(4),
)  # fmt: skip
def test_a_bad_file_is_refused_in_place(client, data, cause):
    response = client.post("/", data={"file": (io.BytesIO(data), "a.txt")})
    assert response.status_code == 422 and cause in words(response) and "Paste a puzzle" in words(response)


def test_a_chatbots_reply_is_used_and_stays_text(client):
    puzzle = send(client, "/", text=TEXT)
    assert "Translate the logic puzzle" in reading(client, puzzle)
    translated = send(client, f"{puzzle}/reply", reply=reply(DOUBTED))
    page = client.get(f"{translated}/reading")
    assert "A <i>bird</i> may be no hen." in words(page) and "<i>bird" not in page.text
    assert "A language model put this puzzle into logic" in words(page)
    failed = reading(client, send(client, f"{puzzle}/reply", reply="</textarea>Sorry!"))
    assert "reply could not be used" in failed and "</textarea>Sorry!" in failed


def test_only_the_model_named_at_the_start_is_asked(client_of, monkeypatch, tmp_path):
    with model_server(monkeypatch, tmp_path) as server:
        puzzle = send(plain := client_of(), "/", text=TEXT)
        assert plain.get(f"{puzzle}/model?model=other").status_code == 404 and not server.requests
        client, server.answers = client_of(model="tiny"), [refusal(401, KEY), completion(reply())]
        failed = words(client.get(f"{puzzle}/model"))
        assert "The model could not help" in failed and KEY not in failed
        assert "A language model (tiny)" in words(client.get(f"{puzzle}/model", follow_redirects=True))


def test_a_users_text_stays_text_on_every_page(client):
    puzzle = send(client, "/", text=trace_to_json(sample("hostile")))
    for page in ("reading", "reading?edit=4&words=<img src=x>", "explanation", "game", "assessment", "files"):
        response = client.get(f"{puzzle}/{page}")
        assert response.status_code == 200 and not re.search(r"<(img|u>|script>alert)|\x1b", response.text), page


def test_the_game_is_the_one_that_the_terminal_saves(client):
    trace, puzzle = solve(load("three-friends")), client.get("/bundled/three-friends").location.partition("/reading")[0]
    mark = Marks(trace.puzzle).one(f"{trace.solution[0][1]} = {trace.solution[0][0]}")
    save_game(Game(trace, [mark]), default_path(trace))
    assert '"saved":{"moves":[{"mark":"0-' in client.get(f"{puzzle}/game").text
    game = {"moves": [{"mark": "0-3x"}, {"strike": 0}], "undone": [], "hints": [{"level": 2, "technique": "edge"}]}
    game["revision"] = client.get(f"{puzzle}/game/saved").json["revision"]
    assert client.post(f"{puzzle}/game/save", json=game).status_code == 200
    saved = saved_game(default_path(trace))
    assert (len(saved.marks), saved.struck, saved.hints) == (1, {"1"}, [(2, "edge")])
    assert len(client.post(f"{puzzle}/game/hint", json=game).json) == 3
    default_path(trace).write_text('{"version": 99}')
    assert "newer" in client.post(f"{puzzle}/game/save", json=game).json["error"]
    assert default_path(trace).read_text() == '{"version": 99}'


@pytest.mark.parametrize(
    "game",
    [[], {}, {"moves": 1}, {"moves": [{"mark": "0-1+"}]}, {"moves": [{"mark": "0-99+"}]}, {"moves": [{"strike": 99}]},
     {"moves": [{"mark": ""}]}, {"moves": [], "hints": [{"level": 9}]}, {"moves": [{"strike": 0}] * 20_001}],
    ids=range(9),
)  # fmt: skip
def test_what_is_no_game_is_refused(client, game):
    response = client.post(f"{send(client, '/', text=bundled_text('einstein'))}/game/hint", json=game)
    assert response.status_code == 422 and response.json["error"].endswith("Start again.")


def test_a_set_is_made_from_a_form_with_ones_own_theme(client):
    own = io.BytesIO(b"astronaut: Aisha, Tom, Li\nplanet: Mars, Venus, Saturn")
    made = client.post("/make", data={"count": 2, "grade": "easy", "theme": "fair", "file": (own, "own.txt")}).location
    assert words(client.get(made)).count("Open this puzzle") == 2
    text = client.get(f"{made}/files/txt").text
    making._made.cache_clear()
    assert client.get(f"{made}/files/txt").text == text and "Aisha" in text
    assert client.get(f"{made}/files/game").text.count("<template data-game") == 2
    assert client.get(f"{made}/print?show_grade=on").text.count("Grade: easy") == 4


@pytest.mark.parametrize(
    ("form", "cause"),
    [({"houses": "2", "grade": "expert"}, "too small"), ({"count": "x"}, "whole"), ({"count": "999"}, "1 to 200"),
     ({"theme": "../x"}, "no theme"), ({"grade": "easy", "technique": "what-if"}, "expert at least")],
)  # fmt: skip
def test_an_impossible_order_is_refused_beside_its_form(client, form, cause):
    said = words(client.post("/make", data=form, follow_redirects=True))
    assert cause in said and "Make them" in said and "--" not in said


def test_the_time_limit_is_for_a_whole_set(client_of):
    response = client_of(time_limit=0.2).post("/make", data={"count": "200"}, follow_redirects=True)
    assert "Time ran out" in words(response)


@pytest.mark.parametrize("code", ["en", "de", "zh", "ko"])
def test_every_page_speaks_the_language_that_was_chosen(client, code):
    assert client.get(f"/lessons?language={code}&x=1").location == "http://localhost/lessons?x=1"
    puzzle, made = send(client, "/", text=PETS), client.post("/make", data={"seed": "1"}).location
    pages = [f"{puzzle}/{x}" for x in ("reading?edit=3", "explanation", "game", "assessment", "files", "worksheet")]
    for page in ["/", "/lessons", "/lessons/edge?show", "/lessons/edge/sheet", made, *pages]:
        response = client.get(page)
        assert response.status_code == 200 and f'<html lang="{code}">' in response.text, page


@pytest.mark.parametrize("code", ["en", "de", "zh", "ko"])
def test_the_samples_in_the_empty_boxes_work(client, code):
    say = language(code).say
    assert solve(read(say("app.home.sample"))).status == "solved"
    made = client.post("/make", data={"own": say("app.make.sample")}, headers={"Accept-Language": code}).location
    assert read(client.get(f"{made}/files/txt").text).language == code


def test_until_then_the_app_speaks_the_browsers_language_and_a_puzzle_its_own(client):
    page = client.get(f"{send(client, '/', text=PETS)}/explanation", headers={"Accept-Language": "fr, de-AT;q=0.8"})
    assert '<html lang="en">' in page.text and '<nav id="frame" lang="de"' in page.text


@pytest.mark.slow
def test_every_lesson_opens(client):
    for name in technique_grades():
        assert "Your turn" in words(client.get(f"/lessons/{name}"))


@pytest.mark.parametrize(
    "headers",
    [{"Host": "evil.example"}, {"Host": "localhost.evil.example"}, {"Host": "localhost:81"}, {"Origin": "null"},
     {"Origin": "http://evil.example"}, {"Origin": "http://localhost:81"}, {"Sec-Fetch-Site": "cross-site"}],
)  # fmt: skip
def test_a_foreign_host_or_origin_is_refused(client, headers):
    assert client.get("/", headers=headers).status_code == 403
    assert client.post("/", data={"text": PETS}, headers=headers).status_code == 403


def test_another_site_may_link_to_a_page_but_not_frame_it(client):
    response = client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})
    assert (response.status_code, response.headers["Content-Security-Policy"]) == (200, "frame-ancestors 'none'")


def test_no_request_names_a_file(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("secret.txt", "einstein"):
        (tmp_path / name).write_text("name: Hidden, Other\npet: cat, dog\nHidden has the cat.")
    for page in ("/bundled/secret.txt", "/bundled/..%2Fsecret.txt", "/static/secret.txt", "/puzzle/secret.txt/reading"):
        assert client.get(page).status_code == 404
    answers = [client.post("/", data={"text": "secret.txt"}, follow_redirects=True)]
    answers += [client.post("/make", data={x: "secret.txt"}, follow_redirects=True) for x in ("theme", "own")]
    assert not any("Hidden" in x.text for x in [*answers, client.get("/bundled/einstein", follow_redirects=True)])


def test_a_request_past_the_limit_is_refused_in_a_page(client):
    response = client.post("/", data={"text": "x" * MAX_REQUEST_BYTES})
    assert (response.status_code, "The limit is 8 MB." in words(response)) == (413, True)


def test_slow_work_is_shown_in_place_done_once_and_keeps_nothing_else_waiting(client, monkeypatch):
    release, calls = Event(), []

    def slowly(order, _):
        calls.append(order)
        jobs.report(0.5)
        release.wait()
        return []

    monkeypatch.setattr(making, "_made", slowly)
    monkeypatch.setattr(jobs, "_A_MOMENT", 0.05)
    sets = [client.post("/make", data={"seed": n}).location for n in range(jobs.MOST_AT_ONCE + 1)]
    assert "Working on it" in words(client.get(sets[0])) and client.head(sets[0]).status_code == 202
    monkeypatch.setattr(jobs, "_A_MOMENT", 60)
    assert "2 solutions" in reading(client, send(client, "/", text=PETS))
    monkeypatch.setattr(jobs, "_A_MOMENT", 0.05)
    assert [client.get(each).status_code for each in sets[1:]] == [202] * (jobs.MOST_AT_ONCE - 1) + [503]
    assert client.head(sets[0]).headers["Share-Done"] == "0.5"
    release.set()
    monkeypatch.setattr(jobs, "_A_MOMENT", 60)
    assert client.get(sets[0]).status_code == 200 and [x.seed for x in calls].count("0") == 1


def test_an_order_is_turned_round_by_its_button(client):
    text = "floor: 1, 2, 3\nname: Ann, Ben, Cleo\n1. Ann lives above Ben.\n2. Cleo lives on floor 2.\n"
    first = send(client, "/", text=text)
    turned = send(client, f"{first}/frame", category="floor")
    assert "Floor 1 is at the bottom." in reading(client, first)
    assert "Floor 1 is at the top." in reading(client, turned)
    assert ("1", "Ann") in solve(read(client.get(f"{turned}/files/puzzle").text)).solution
