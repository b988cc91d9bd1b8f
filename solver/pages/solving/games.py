"""Each game's address: its form, answers as you type, and Solve, which saves."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from solver.engine import GAMES, Game, PuzzleError
from solver.pages.guards import charged
from solver.pages.solving import page
from solver.pages.solving.saved import owned_puzzle
from solver.pages.visitors import owner_for_saving, remember
from solver.services import puzzles

FIRST_GAME = "boggle"
LAST_GAME_COOKIE = "game"
A_YEAR = 365 * 24 * 3600
SAVING_COST = 5


@require_safe
def home(request: HttpRequest) -> HttpResponseBase:
    """The game last played here, since that is most often the one in hand."""
    name = request.COOKIES.get(LAST_GAME_COOKIE)
    return game_page(request, name if name in GAMES else FIRST_GAME)


@require_http_methods(["GET", "HEAD", "POST"])
@charged(SAVING_COST)
def game_page(request: HttpRequest, name: str) -> HttpResponseBase:
    game = _game_named(name)
    response = _save(request, game) if request.method == "POST" else _show(request, game)
    response.set_cookie(LAST_GAME_COOKIE, name, A_YEAR, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax")
    return response


@require_POST
@charged(1)
def live_answers(request: HttpRequest, name: str) -> HttpResponseBase:
    form = page.form_for(request, _game_named(name), request.POST)
    return page.respond(request, form, page.solve_unsaved(form), still_typing=True)


def _show(request: HttpRequest, game: Game) -> HttpResponseBase:
    if "example" in request.GET:
        form = page.form_showing(request, game.example)
    elif "from" in request.GET:
        form = page.form_showing(request, owned_puzzle(request, request.GET["from"]).spec)
    else:
        form = page.form_for(request, game, request.GET)
        if not form.has_letters():
            form = page.form_for(request, game)
            form.initial = request.GET.dict()
    return page.respond(request, form, page.solve_unsaved(form))


def _save(request: HttpRequest, game: Game) -> HttpResponseBase:
    form = page.form_for(request, game, request.POST)
    if form.is_valid():
        owner = owner_for_saving(request)
        try:
            stored = puzzles.submit(owner, form.puzzle)
        except PuzzleError as error:
            form.refuse(error)
        else:
            query = {"hints": "on"} if request.POST.get("hints") else None
            return remember(owner, redirect(reverse("puzzle", args=[stored.pk], query=query)))
    return page.respond(request, form, None)


def _game_named(name: str) -> Game:
    if name not in GAMES:
        raise Http404
    return GAMES[name]
