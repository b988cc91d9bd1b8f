"""The `wordsite` command. Its modules import Django and Numba only once a command runs, so that help is instant."""

import click

from wordsite.cli.generate import generate
from wordsite.cli.models import models
from wordsite.cli.scan import scan
from wordsite.cli.site import manage, serve, worker


class _Kinds(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        from solver.engine import KINDS

        return list(KINDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        from wordsite.cli.solve import command_for

        return command_for(cmd_name) if cmd_name in self.list_commands(ctx) else None


solve_any = _Kinds("solve", help="Solve a puzzle, with no server or database.")


@click.group(
    commands=[serve, worker, solve_any, generate, scan, models, manage],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="wordsite")
def main() -> None:
    """Solve word puzzles."""
