"""A saved puzzle with its original result, for its owner or for whoever holds its share link."""

from typing import Any
from uuid import UUID

import orjson
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from solver.models import Dictionary, Puzzle, Status
from solver.pages.guards import charged
from solver.pages.solving import page
from solver.pages.visitors import owner_of
from solver.services import jobs, sharing

WAIT_SECONDS = 2


@require_safe
@charged(1)
def own_puzzle(request: HttpRequest, puzzle_id: UUID) -> HttpResponse:
    stored = owned_puzzle(request, puzzle_id)
    return _show(request, stored, stored.spec, is_owner=True)


@require_safe
@charged(1)
def shared_puzzle(request: HttpRequest, token: str) -> HttpResponse:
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


def _show(request: HttpRequest, stored: Puzzle, spec: dict[str, Any], *, is_owner: bool) -> HttpResponse:
    stored = jobs.wait(stored, WAIT_SECONDS)
    form, solution = page.form_showing(request, spec), None
    if stored.status == Status.DONE:
        language = stored.version.dictionary.language if stored.version else "en"
        solution = form.solution_class(form.game, spec, orjson.loads(stored.result.json), language)
    return page.respond(request, form, solution, stored=stored, is_owner=is_owner)
