"""To an outsider or a visitor, what is the owner's looks exactly like something that does not exist."""

import re
import uuid
from types import SimpleNamespace

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from solver.models import ApiKey, Dictionary, Puzzle
from solver.services import history, keys
from tests.support.saved import CAT_BOARD, body_of, save_dictionary, save_puzzle, solve_in

SECRETS = [
    "Hidden title",
    "Hidden name",
    "hidden-file",
    "Hidden key",
    "ocat",
    "a hidden meaning",
    "unfoundword",
]
MADE_UP = SimpleNamespace(puzzle_id=uuid.uuid4(), slug="hidden-name-00000000", key_id=987654)
OWNERSHIP = [(Puzzle, "user__username"), (Dictionary, "owner__username"), (ApiKey, "user__username")]
CHANGES = {
    "title": "x",
    "name": "x",
    "starred": "on",
    "public": "on",
    "add": "x",
    "text": "x",
    "language": "en",
}


def routes(patterns=None, prefix="/"):
    for each in patterns or get_resolver().url_patterns:
        if not isinstance(each, URLResolver):
            yield prefix + str(each.pattern)
        elif each.namespace != "admin":
            yield from routes(each.url_patterns, prefix + str(each.pattern))


# Read from the URL table, so that a page added later is covered.
OWNED_ROUTES = [route for route in routes() if re.search(r"puzzle_id>|puzzles/<|slug>|key_id>", route)]
PLAIN_ROUTES = [route for route in routes() if not re.search("[<^]|logout|schema", route)]


def filled(route, thing):
    values = {"puzzle_id": thing.puzzle_id, "id": thing.puzzle_id, "slug": thing.slug, "key_id": thing.key_id}
    values |= {"number": 1, "word": "core"}
    return re.sub(r"<\w+:(\w+)>", lambda match: str(values[match[1]]), route)


@pytest.fixture
def real(owner, builtin_dictionary):
    words = b"word,definition\nocat,a hidden meaning\ncore,a middle\nunfoundword,never found"
    dictionary = save_dictionary(owner, words, name="Hidden name", filename="hidden-file.csv")
    puzzle = save_puzzle(owner, "Hidden title", dictionary=dictionary.slug)
    key, _ = keys.create_key(owner, "Hidden key")
    return SimpleNamespace(puzzle=puzzle, puzzle_id=puzzle.pk, slug=dictionary.slug, key_id=key.pk)


def with_key(client, user):
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {keys.create_key(user, 'Key')[1]}"
    return client


@pytest.fixture(params=["outsider", "visitor", "visitor with puzzles"])
def stranger(request, outsider, outsider_client, visitor_client):
    if request.param == "visitor with puzzles":
        solve_in(visitor_client)
    return with_key(outsider_client, outsider) if request.param == "outsider" else visitor_client


def impression(response, thing):
    """What a reply tells, apart from what the request itself said."""
    text = body_of(response) + response.get("Location", "")
    text = re.sub(rf'{thing.puzzle_id}|{thing.slug}|keys/\d+|csrfmiddlewaretoken" value="\w+', "", text)
    return response.status_code, text


def everything_stored():
    return [list(model.objects.filter(**{field: "owner"}).values()) for model, field in OWNERSHIP]


def test_the_owner_reaches_every_address_that_strangers_are_tried_on(owner, owner_client, real):
    with_key(owner_client, owner)

    statuses = {route: owner_client.get(filled(route, real)).status_code for route in OWNED_ROUTES}

    assert len(statuses) >= 20
    assert set(statuses.values()) == {200, 405}, statuses


def test_no_address_shows_or_changes_what_is_anothers(stranger, real):
    before = everything_stored()

    for route in OWNED_ROUTES:
        for method, data in (("get", {}), ("post", CHANGES), ("put", ""), ("delete", "")):
            send = getattr(stranger, method)
            of_real, of_made_up = (impression(send(filled(route, it), data), it) for it in (real, MADE_UP))
            assert of_real == of_made_up, (method, route)
            assert of_real[0] in (302, 401, 404, 405), (method, route)

    assert everything_stored() == before


def test_no_form_or_parameter_uses_what_is_anothers(stranger, real):
    game = reverse("game", args=[CAT_BOARD["game"]])
    stranger.get(game)  # The first visit changes the list of games last played.

    def replies(thing):
        puzzle = CAT_BOARD | {"dictionary": thing.slug}
        yield stranger.get(game, {"from": thing.puzzle_id})
        yield stranger.get(reverse("meaning"), {"word": "ocat", "dictionary": thing.slug})
        for address in (game, reverse("home"), reverse("watch")):
            yield stranger.get(address, puzzle)
        for address in (game, reverse("answers", args=[CAT_BOARD["game"]])):
            yield stranger.post(address, puzzle)
        for address in ("/api/v1/solve/", "/api/v1/puzzles/"):
            yield stranger.post(address, puzzle, "application/json")

    for of_real, of_made_up in zip(replies(real), replies(MADE_UP), strict=True):
        assert impression(of_real, real) == impression(of_made_up, MADE_UP), of_real.request["PATH_INFO"]


def secrets_listed_to(client, owner, real):
    newer = history.cursor_after(save_puzzle(owner))
    exports = [reverse("history-export", args=[extension]) for extension in ("csv", "json")]
    addresses = [*PLAIN_ROUTES, *exports, f"/history/?after={newer}", "/history/?q=title"]
    text = "".join(body_of(client.get(address, follow=True)) for address in addresses)
    return {secret for secret in [*SECRETS, real.slug, str(real.puzzle_id)] if re.search(rf"\b{secret}\b", text)}


def test_the_lists_and_exports_that_strangers_are_tried_on_show_the_owner_their_own(owner, owner_client, real):
    listed = secrets_listed_to(owner_client, owner, real)

    assert listed >= {"Hidden title", "Hidden name", "Hidden key", "ocat", real.slug}


def test_no_list_or_export_mentions_what_is_anothers(owner, stranger, real):
    assert secrets_listed_to(stranger, owner, real) == set()


def test_one_visitors_puzzle_is_not_anothers(stranger):
    puzzle = solve_in(Client())

    for address in (reverse(name, args=[puzzle.pk]) for name in ("puzzle", "puzzle-rename", "puzzle-delete")):
        assert stranger.get(address).status_code == 404
    assert str(puzzle.pk) not in stranger.get(reverse("history")).text


def test_a_share_link_shows_the_answers_but_not_the_dictionary_or_the_owner(stranger, real):
    history.share(real.puzzle)

    page = stranger.get(reverse("shared", args=[Puzzle.objects.get(pk=real.puzzle_id).share_token])).text

    assert "ocat" in page
    for secret in ("Hidden name", "hidden-file", "unfoundword", real.slug, str(real.puzzle_id), "owner"):
        assert secret not in page
    assert stranger.get(reverse("puzzle", args=[real.puzzle_id])).status_code == 404
