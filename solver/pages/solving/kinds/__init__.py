"""A module for each kind of puzzle, named after it, whose `Form` is all that the shared pages know of the kind."""

from django.utils.module_loading import import_string

from solver.engine import Game
from solver.pages.solving.forms import PuzzleForm


def form_class(game: Game) -> type[PuzzleForm]:
    found: type[PuzzleForm] = import_string(f"{__name__}.{game.kind.replace('-', '_')}.Form")
    return found
