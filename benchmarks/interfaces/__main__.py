"""Solving and making each kind of puzzle, word lists and pictures through each interface, on SQLite and threads.

python -m benchmarks.interfaces
"""

import subprocess
import sys

from benchmarks.api.deployment import Deployment, deployment
from benchmarks.boards import BEST_BOARD
from benchmarks.harness import best_times, duration, fresh_random, parse_arguments, print_table
from benchmarks.interfaces.files import time_files
from benchmarks.interfaces.orders import time_orders
from benchmarks.interfaces.puzzles import time_puzzles
from solver.engine import warm_up


def time_start(site: Deployment) -> None:
    commands = {
        '`python -c "import numba"`': lambda: subprocess.run([sys.executable, "-c", "import numba"], check=True),
        "`wordsite solve grid`": lambda: site.site.run("solve", "grid", BEST_BOARD).check_returncode(),
        "`wordsite --help`": lambda: site.site.run("--help").check_returncode(),
    }
    times = best_times(*commands.values(), rounds=7)
    rows = [[name, duration(time), f"{time / times[0]:.1f}x"] for name, time in zip(commands, times, strict=True)]
    print_table("Starting the command, warm", ["Command", "Time", "Ratio"], rows)


def main() -> None:
    rng = fresh_random(parse_arguments(__doc__).seed)
    warm_up()
    with deployment(redis=False) as site:
        time_puzzles(site, rng)
        time_orders(site, rng)
        time_files(site, rng)
        time_start(site)


if __name__ == "__main__":
    main()
