"""The `wordsite` command. Its modules import Django and Numba only once a command runs, so that help is instant."""

from importlib import import_module

import click

from wordsite.cli.models import models
from wordsite.cli.scan import scan
from wordsite.cli.site import manage, serve, worker


class _TableGroup(click.Group):
    """A command for each entry of a table in the engine. The module with this group's name makes them."""

    def __init__(self, name: str, table: str, help: str) -> None:
        super().__init__(name, help=help)
        self._table = table

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(getattr(import_module("solver.engine"), self._table))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = import_module(f"wordsite.cli.{self.name}")
        return module.command_for(cmd_name) if cmd_name in self.list_commands(ctx) else None


_SOLVE = _TableGroup("solve", "KINDS", "Solve a puzzle, with no server or database.")
_GENERATE = _TableGroup("generate", "MAKERS", "Make a puzzle, with no server or database.")


@click.group(
    commands=[serve, worker, _SOLVE, _GENERATE, scan, models, manage],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="wordsite")
def main() -> None:
    """Solve word puzzles."""
