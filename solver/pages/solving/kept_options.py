"""Options that stay until the player changes them. Each has a cookie, which state.js sets as its field changes."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, unquote

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase

from solver.engine import Game, PuzzleError
from solver.engine.vocabulary import BUILTINS
from solver.pages.solving.forms import SHARED_COOKIES
from solver.pages.solving.kinds import form_class
from solver.pages.visitors import browser_language, owner_of
from solver.services import lexicons

A_YEAR = 365 * 24 * 3600
LONGEST_VALUE = 100


def read(request: HttpRequest, game: Game) -> dict[str, str]:
    """By field."""
    cookies = form_class(game).cookies(game)
    options = {name: unquote(request.COOKIES.get(cookie, "")) for name, cookie in cookies.items()}
    return options | {"dictionary": dictionary(request)}


def dictionary(request: HttpRequest) -> str:
    """The one last chosen. It starts as the browser's language, and goes back to that if it has gone since."""
    chosen = unquote(request.COOKIES.get(SHARED_COOKIES["dictionary"], ""))
    if chosen and _can_use(request, chosen):
        return chosen
    slug = browser_language(request, BUILTINS)
    if chosen and not request.GET.get("dictionary"):
        in_use = BUILTINS[slug].name
        messages.warning(request, f"The dictionary that you chose is no longer available, so {in_use} is in use.")
    return slug


def write(request: HttpRequest, response: HttpResponseBase, game: Game, options: Mapping[str, Any]) -> HttpResponseBase:
    """Also renews them: Safari drops a cookie after a week if a script set it last."""
    for name, cookie in form_class(game).cookies(game).items():
        value = options.get(name, "")[:LONGEST_VALUE]
        if value and (name != "dictionary" or _can_use(request, value)):
            set_cookie(response, cookie, quote(value))
        elif not value and cookie in request.COOKIES:
            response.delete_cookie(cookie, samesite="Lax")
    return response


def set_cookie(response: HttpResponseBase, name: str, value: str, seconds: int = A_YEAR) -> None:
    response.set_cookie(name, value, seconds, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax")


def _can_use(request: HttpRequest, slug: str) -> bool:
    try:
        lexicons.version_for(owner_of(request).user, slug or None)
    except PuzzleError:
        return False
    return True
