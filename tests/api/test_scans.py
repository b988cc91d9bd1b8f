import pytest

from tests.support.api import fields_at_fault, upload
from tests.support.saved import save_dictionary
from tests.vision.drawing import draw_grid, draw_jumble, draw_photo, encode


def scan(caller, picture, fields=None, **options):
    return caller.post("scans/", form={"image": upload(encode(picture), "picture.png"), **(fields or {})}, **options)


def test_what_is_read_from_a_picture_can_be_solved_as_it_is(owner_api):
    response = scan(owner_api, draw_grid("pers/latg/sine/ters"))

    puzzle = response.json()["puzzle"]
    assert (response.status_code, response.json()["status"]) == (201, "solved")
    assert puzzle["board"] == [list(row) for row in ("pers", "latg", "sine", "ters")]
    assert owner_api.post("solve/", json=puzzle).json()["count"] > 500
    assert "boggle" in response.json()["other_games"]


def test_a_jumble_with_its_caption_can_be_solved_as_it_is(owner_api):
    clues = [{"letters": "tigfh", "circled": [0, 1, 3]}, {"letters": "cinesk", "circled": [0]}]

    puzzle = scan(owner_api, draw_jumble(clues, [[4]], "THE ANGLER CAUGHT A")).json()["puzzle"]

    assert puzzle["clue"] == "the angler caught a"
    assert owner_api.post("solve/", json=puzzle).json()["answers"][0]["word"] == "fish"


def test_a_dictionary_goes_into_the_puzzle_and_its_letters_are_read(owner, owner_api):
    slug = save_dictionary(owner, "niño\ncaña", language="es").slug

    puzzle = scan(owner_api, draw_grid("niño/cata/sure/ters", font="DejaVuSans.ttf"), {"dictionary": slug}).json()[
        "puzzle"
    ]

    assert (puzzle["dictionary"], puzzle["board"][0]) == (slug, list("niño"))
    assert {answer["word"] for answer in owner_api.post("solve/", json=puzzle).json()["answers"]} == {"niño", "caña"}


def test_an_unknown_dictionary_is_refused_at_once(owner_api):
    assert fields_at_fault(scan(owner_api, draw_photo((60, 40)), {"dictionary": "nothing"})) == ["dictionary"]


def test_a_picture_with_no_puzzle_ends_as_failed(owner_api, held_jobs):
    response = scan(owner_api, draw_photo((600, 400)), headers={"Prefer": "wait=0"})
    assert (response.status_code, response.json()["status"]) == (202, "queued")

    held_jobs.run()

    read = owner_api.get(response["Location"]).json()
    assert (read["status"], read["puzzle"]) == ("failed", None)
    assert "no puzzle" in read["error"].lower()


@pytest.mark.parametrize("form", [{}, {"image": "picture.png"}, {"image": b""}, {"image": b"not a picture"}])
def test_what_is_no_picture_is_refused_at_once(owner_api, form):
    form = {name: upload(value) if isinstance(value, bytes) else value for name, value in form.items()}

    assert fields_at_fault(owner_api.post("scans/", form=form)) == ["image"]
