"""The choice of game. Every game is two taps away, and those last played here are one."""

from functools import cache

from django.http import HttpRequest, HttpResponseBase

from solver.engine import GAMES, KINDS, Game
from solver.pages.solving.kept_options import set_cookie
from solver.pages.solving.kinds import form_class

# The names of the games last played, the latest first, with dots between.
COOKIE = "game"
FIRST_GAME = "boggle"
POPULAR = (
    "wordle",
    "word-hunt",
    "strands",
    "spelling-bee",
    "four-pics",
    "boggle",
    "unscramble",
    "wordscapes",
    "jumble",
)
MOST_SHORTCUTS = len(POPULAR)
# This heading leads the menu. The rest of a kind's games need not be daily ones.
DAILY_HEADING = KINDS["wordle"].heading
ALSO_DAILY = ("spelling-bee",)


def last_played(request: HttpRequest) -> str:
    return [*_played(request), FIRST_GAME][0]


def shortcuts(request: HttpRequest) -> list[Game]:
    return [GAMES[name] for name in dict.fromkeys([*_played(request), *POPULAR])][:MOST_SHORTCUTS]


def remember(request: HttpRequest, response: HttpResponseBase, game: Game) -> None:
    set_cookie(response, COOKIE, ".".join([*dict.fromkeys([game.name, *_played(request)])][:MOST_SHORTCUTS]))


def games_by_heading() -> list[tuple[str, list[Game]]]:
    games: dict[str, list[Game]] = {DAILY_HEADING: []}
    for game in GAMES.values():
        games.setdefault(DAILY_HEADING if game.name in ALSO_DAILY else KINDS[game.kind].heading, []).append(game)
    games[DAILY_HEADING].sort(key=lambda game: [*POPULAR, game.name].index(game.name))
    return list(games.items())


@cache
def games_taking_tiles_of(game: Game) -> list[Game]:
    """The letters go along to these, so that having chosen the wrong game costs no retyping."""

    def sort_of_tiles(each: Game) -> str:
        form = form_class(each)
        return form.main_fields[0] if form.shares_tiles else each.kind

    return [other for other in GAMES.values() if sort_of_tiles(other) == sort_of_tiles(game)]


def _played(request: HttpRequest) -> list[str]:
    return [name for name in request.COOKIES.get(COOKIE, "").split(".") if name in GAMES]
