"""From a picture to the solver's page, filled in with what was read."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from solver.engine import GAMES
from solver.models import Scan, Status
from solver.pages.errors import error_page
from solver.pages.guards import charged
from solver.pages.solving import page
from solver.pages.solving.kinds import form_class
from solver.pages.visitors import owner_for_saving, owner_of, remember
from solver.services import jobs, scans
from solver.vision import MAX_IMAGE_BYTES, ImageError

READING_COST = 20
WAIT_SECONDS = 2
UNSURE_GAMES = ("any-grid", "unscramble")


@require_http_methods(["GET", "HEAD", "POST"])
@charged(READING_COST, "POST")
def choose(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _chooser(request)
    if "image" not in request.FILES:
        return _chooser(request, "No picture was chosen.")
    owner = owner_for_saving(request)
    try:
        # One byte past the limit is enough for the refusal.
        scan = scans.submit(owner, request.FILES.getlist("image")[0].read(MAX_IMAGE_BYTES + 1))
    except ImageError as error:
        return _chooser(request, str(error))
    query = {name: request.POST[name][:100] for name in ("game", "dictionary") if request.POST.get(name)}
    return remember(owner, redirect(reverse("scan-reading", args=[scan.pk], query=query)))


@csrf_exempt
@require_POST
def from_share_sheet(request: HttpRequest) -> HttpResponseBase:
    """A share sheet can send no CSRF token. Instead the browser vouches that no other site sent this."""
    if request.headers.get("Sec-Fetch-Site") not in ("none", "same-origin"):
        return error_page(request, HTTPStatus.FORBIDDEN, "Only this device's share sheet can send a picture here.")
    return choose(request)


@require_safe
@charged(1)
def reading(request: HttpRequest, scan_id: UUID) -> HttpResponse:
    scan = jobs.wait(get_object_or_404(Scan.objects.owned_by(owner_of(request)), pk=scan_id), WAIT_SECONDS)
    if "HX-Request" in request.headers:
        return HttpResponseClientRefresh() if scan.finished else HttpResponse(status=HTTPStatus.NO_CONTENT)
    if not scan.finished:
        return render(request, "solver/reading.html")
    if scan.status == Status.FAILED or scan.puzzle is None:
        return _chooser(request, scan.error)
    form = page.form_showing(request, _with_players_choices(scan.puzzle, request.GET))
    return page.respond(request, form, page.solve_unsaved(form), scan=scan)


def _with_players_choices(puzzle: dict[str, Any], chosen: Mapping[str, Any]) -> dict[str, Any]:
    """The dictionary of the page that sent the picture, and its game too if the reader could not tell one."""
    game = GAMES.get(chosen.get("game", ""))
    if puzzle["game"] in UNSURE_GAMES and game and form_class(game).suits(game, puzzle):
        puzzle = puzzle | {"game": game.name}
    return puzzle if "words" in puzzle else puzzle | {"dictionary": chosen.get("dictionary")}


def _chooser(request: HttpRequest, problem: str = "") -> HttpResponse:
    return render(request, "solver/picture.html", {"problem": problem})
