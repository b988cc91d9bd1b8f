"""The table of kinds. Parsing, solving, the command, the API's schema and the site's list all follow from it."""

from solver.engine.kinds import grid, jumble, phrase, scramble

KINDS = {
    "grid": grid.KIND,
    "scramble": scramble.KIND,
    "phrase": phrase.KIND,
    "jumble": jumble.KIND,
}

GAMES = {name: game for kind in KINDS.values() for name, game in kind.model.games.items()}
