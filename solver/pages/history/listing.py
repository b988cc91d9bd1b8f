"""The history page and its exports."""

from urllib.parse import urlencode

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solver.engine import GAMES, PuzzleError
from solver.models import Puzzle
from solver.pages.guards import charged
from solver.pages.visitors import owner_of
from solver.services import exports, history, storage

EXPORT_COST = 50
EXPORTS = {
    "csv": (exports.history_csv, "text/csv; charset=utf-8"),
    "json": (exports.history_json, "application/json"),
}

_QUERY_LENGTH = 200


@never_cache
@require_safe
def history_page(request: HttpRequest) -> HttpResponse:
    filters = _filters(request)
    try:
        page = history.page(_matching(request).defer("spec_json"), request.GET.get("after"))
    except PuzzleError:
        return redirect("history")
    context = {
        "rows": [(puzzle, GAMES.get(puzzle.game)) for puzzle in page.items],
        "next_cursor": page.next_cursor,
        "filters": filters,
        "filter_query": urlencode(filters),
        "storage": None if request.GET else storage.usage(owner_of(request)),
        "games": GAMES.values(),
        "visitor_days": settings.VISITOR_RETENTION_DAYS,
        "can_sign_up": settings.SIGNUP_OPEN,
    }
    return render(request, "history/history.html", context)


@never_cache
@require_safe
@charged(EXPORT_COST)
def export(request: HttpRequest, extension: str) -> StreamingHttpResponse:
    write, content_type = EXPORTS[extension]
    disposition = content_disposition_header(True, f"wordsite-history.{extension}")
    return StreamingHttpResponse(
        write(_matching(request)), content_type=content_type, headers={"Content-Disposition": disposition}
    )


def _filters(request: HttpRequest) -> dict[str, str]:
    given = {name: request.GET.get(name, "").strip()[:_QUERY_LENGTH] for name in ("q", "game", "starred")}
    return {name: value for name, value in given.items() if value}


def _matching(request: HttpRequest) -> QuerySet[Puzzle]:
    filters = _filters(request)
    return history.search(
        owner_of(request),
        query=filters.get("q", ""),
        game=filters.get("game", ""),
        starred="starred" in filters,
    )
