"""`wordsite generate`: a command for each game that can be made, with an option for each field of its order."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click
import orjson

from solver.engine import MAKERS, Lexicon, Order, generate
from solver.engine.alphabet import LANGUAGES
from solver.engine.errors import counted
from solver.engine.kinds.grid.word_search_maker import DIRECTIONS
from wordsite.cli.options import engine_at_work, literals_in, option_for

_PROGRESS_STEPS = 100


def command_for(game: str) -> click.Command:

    model = MAKERS[game].order
    fields = model.model_fields
    names = sorted(fields.keys() - {"game"}, key=lambda name: (name in Order.model_fields, name))
    listed = {"language": list(LANGUAGES), "directions": list(DIRECTIONS)}
    params: list[click.Parameter] = []
    for name in names:
        choices = listed.get(name) or literals_in(fields[name].annotation)
        params.append(option_for(name, fields[name], choices, multiple=False))
    params += [
        click.Option(
            ["--dictionary-file"],
            type=click.Path(exists=True, dir_okay=False, path_type=Path),
            help="A word list to use in place of the built-in dictionary.",
        ),
        click.Option(["--json", "as_json"], is_flag=True, help="Print the puzzle, its result and the seed as JSON."),
    ]
    how_to_type = "\n\n--words takes them with commas between, or - to read standard input." * ("words" in names)
    return click.Command(game, params=params, callback=partial(_run, game), help=f"{model.__doc__}{how_to_type}")


def _run(game: str, dictionary_file: Path | None, as_json: bool, **fields: Any) -> None:

    if fields.get("words") == "-":
        fields["words"] = sys.stdin.buffer.read().decode(errors="replace")
    if dictionary_file and fields["dictionary"]:
        raise click.UsageError("Give either --dictionary-file or --dictionary, not both.")
    is_quiet = not (fields.get("best") and sys.stderr.isatty())
    bar = click.progressbar(length=_PROGRESS_STEPS, label="Searching", file=sys.stderr, hidden=is_quiet)
    with engine_at_work("dictionary-file"), bar:
        lexicon = Lexicon.from_file(dictionary_file, fields.get("language") or "en") if dictionary_file else None
        made = generate(
            {"game": game, **fields}, lexicon, progress=lambda share: bar.update(int(share * _PROGRESS_STEPS) - bar.pos)
        )
    click.echo(orjson.dumps(made) if as_json else "\n".join([*_lines(made), f"Seed {made['seed']}"]))


def _lines(made: dict[str, Any]) -> Iterator[str]:
    """The puzzle, and then its answers."""

    puzzle, result = made["puzzle"], made["result"]
    for scramble in made.get("scrambles", ()):
        yield f"{scramble['puzzle']['letters'].upper()}  {' or '.join([scramble['word'], *scramble['others']])}"
    if "answer" in made:
        for clue, (word,) in zip(puzzle["clues"], result["clues"], strict=True):
            squares = "".join("O" if place in clue["circled"] else "_" for place in range(len(clue["letters"])))
            yield f"{clue['letters'].upper():8}  {squares:8}  {word}"
        yield f"Answer: {made['answer']}"
    if "board" in result:
        yield from ("".join(f"{tile.capitalize():2}" for tile in row).rstrip() for row in result["board"])
        yield "\n" + click.wrap_text(", ".join(answer["word"] for answer in result["answers"]))
        yield f"{counted(result['count'], 'word')}, {counted(result['total_score'], 'point')}."
