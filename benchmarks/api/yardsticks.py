"""Views to measure the API against. They are under /api/, so they pass through the same middleware."""

from django.http import HttpResponse
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from solver.api.views.puzzles import Solve
from solver.models import Puzzle, Status
from wordsite.urls import urlpatterns as site_patterns


class Bare(APIView):
    """DRF with its defaults: JSON in, a few bytes out, and no key, quota or database."""

    def post(self, request: Request) -> Response:
        return Response({"fields": len(request.data)})


class SolveAndInsert(Solve):
    """The least that storing a puzzle could cost."""

    def post(self, request: Request) -> HttpResponse:
        spec_json = request.body.decode()
        response = super().post(request)
        Puzzle.objects.create(user=self.account, spec_json=spec_json, status=Status.DONE, due_at=None)
        return response


urlpatterns = [
    path("api/v1/bare/", Bare.as_view()),
    path("api/v1/solve-and-insert/", SolveAndInsert.as_view()),
    *site_patterns,
]
