"""A saved puzzle with its original result, for its owner or for whoever holds its share link."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponseBase
from django.views.decorators.http import require_safe

from solver.engine import GAMES
from solver.models import Dictionary, Puzzle, Status, StoredResult
from solver.pages.errors import error_page
from solver.pages.guards import charged
from solver.pages.solving import page
from solver.pages.visitors import owner_of
from solver.services import jobs, sharing

WAIT_SECONDS = 2


@require_safe
@charged(1)
def own_puzzle(request: HttpRequest, puzzle_id: UUID) -> HttpResponseBase:
    stored = owned_puzzle(request, puzzle_id)
    return _show(request, stored, stored.spec, is_owner=True)


@require_safe
@charged(1)
def shared_puzzle(request: HttpRequest, token: str) -> HttpResponseBase:
    try:
        stored = sharing.shared_puzzle(token)
    except Puzzle.DoesNotExist:
        raise Http404 from None
    spec = stored.spec
    if stored.version is None or not Dictionary.objects.filter(versions=stored.version, public=True).exists():
        spec.pop("dictionary", None)
    response = _show(request, stored, spec, is_owner=False)
    response["X-Robots-Tag"] = "noindex"
    return response


def owned_puzzle(request: HttpRequest, puzzle_id: UUID | str) -> Puzzle:
    try:
        return Puzzle.objects.owned_by(owner_of(request)).get(pk=puzzle_id)
    except (Puzzle.DoesNotExist, ValidationError):
        raise Http404 from None


def _show(request: HttpRequest, stored: Puzzle, spec: dict[str, Any], *, is_owner: bool) -> HttpResponseBase:
    if stored.game not in GAMES:
        cause = (
            f"This puzzle is for the game “{stored.game}”, which this site does not offer. "
            "Its letters and answers are kept, and are in its owner's export of History."
        )
        return error_page(request, HTTPStatus.NOT_FOUND, cause)
    stored = jobs.wait(stored, WAIT_SECONDS)
    form, solution = page.form_showing(request, spec), None
    if stored.status == Status.DONE:
        try:
            solution = form.solution_class.as_saved(form.game, form.user, stored, spec)
        except StoredResult.DoesNotExist:
            raise Http404 from None
    return page.respond(request, form, solution, stored=stored, is_owner=is_owner)
