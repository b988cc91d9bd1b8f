"""What the commands that run the engine share: an option for each field of a model, and their errors."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin

import click

if TYPE_CHECKING:
    from pydantic.fields import FieldInfo


def option_for(name: str, field: FieldInfo, choices: Iterable[str] = (), *, multiple: bool) -> click.Option:
    help_text = f"{field.description} [{', '.join(choices)}]".removesuffix(" []").replace("`", "")
    flags = [f"--{name.replace('_', '-')}"]
    return click.Option(flags, is_flag=field.annotation is bool, multiple=multiple, default=None, help=help_text)


def literals_in(annotation: Any) -> list[str]:
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for part in get_args(annotation) for choice in literals_in(part)]


@contextmanager
def engine_at_work(list_option: str) -> Iterator[None]:
    """Turns the engine's errors into the command's. `list_option` is the one that names a word list."""
    from solver.engine import PuzzleError, WordListError
    from solver.engine.kernels.compiler import before_first_compilation

    before_first_compilation(partial(click.echo, "Compiling the search for this machine. This happens once.", err=True))
    try:
        yield
    except PuzzleError as error:
        raise click.UsageError("\n".join(f"{field}: {message}" for field, message in error.errors)) from None
    except WordListError as error:
        raise click.UsageError(f"{list_option}: {error}") from None
    except OSError as error:
        raise click.ClickException(f"{error}. WORDSITE_DATA must name a folder that you can write to.") from None
