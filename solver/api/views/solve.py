from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from solver.api import examples, inputs
from solver.api.base import ApiView
from solver.api.bodies import JSON, read_json
from solver.engine import ResultData, parse_puzzle
from solver.services import puzzles, results, streams


class Solve(ApiView):
    open_methods = ("POST",)

    @extend_schema(
        operation_id="solve",
        summary="Solve a puzzle now",
        request=inputs.Puzzle,
        responses=ResultData,
        examples=[*examples.PUZZLES, examples.RESULT],
    )
    def post(self, request: Request) -> HttpResponseBase:
        """Nothing is stored. If `complete` is false, the search was cut short: `puzzles/` searches longer."""
        puzzle = parse_puzzle(read_json(request))
        return streams.response(results.reply_pieces(puzzles.solve_now(self.caller, puzzle)), JSON)
