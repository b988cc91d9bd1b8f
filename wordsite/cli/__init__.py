"""The `wordsite` command. Its modules import Django and Numba only once a command runs, so that help is instant."""

import click

from wordsite.cli.generate import generate
from wordsite.cli.models import models
from wordsite.cli.scan import scan
from wordsite.cli.site import manage, serve, worker
from wordsite.cli.solve import solve


@click.group(
    commands=[serve, worker, solve, generate, scan, models, manage],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="wordsite")
def main() -> None:
    """Solve word puzzles."""
