"""The interfaces that make a puzzle. Each gives the puzzle that it made."""

import json
import re
import statistics
import time
from functools import partial
from random import Random

from benchmarks.api.deployment import Deployment
from benchmarks.harness import duration, print_table, require_same
from benchmarks.interfaces.inputs import ORDERS, Puzzle
from benchmarks.interfaces.puzzles import MOST_COMMANDS, as_options, as_text, median_time
from solver.engine import generate
from solver.engine.kinds.grid.word_search_maker import DIRECTIONS

ROUNDS = 9


def in_python(order: Puzzle) -> Puzzle:
    return generate(order)["puzzle"]


def on_command_line(site: Deployment, order: Puzzle) -> Puzzle:
    printed = site.site.run("generate", order["game"], *as_options(as_text(order, without=("game",))), "--json").stdout
    return json.loads(printed)["puzzle"]


def through_generate(site: Deployment, order: Puzzle) -> Puzzle:
    return site.client.post("generate/", json=order).raise_for_status().json()["puzzle"]


def time_on_page(site: Deployment, order: Puzzle) -> float:
    """From sending the form to having the sheet."""
    address = f"{site.server.url}/make/?game={order['game']}"
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', site.client.get(address).text)[1]
    form = {**order, "directions": list(DIRECTIONS), "csrfmiddlewaretoken": token}
    started = time.perf_counter()
    page = site.client.post(
        address, data=form, headers={"Content-Type": "application/x-www-form-urlencoded"}, follow_redirects=True
    )
    seconds = time.perf_counter() - started
    require_same(f"a sheet for {order}", 'class="sheet' in page.text, True)
    return seconds


def time_orders(site: Deployment, rng: Random) -> None:
    rows = []
    for name, make in ORDERS.items():
        orders = [make(rng) | {"seed": rng.getrandbits(32)} for _ in range(ROUNDS)]
        puzzles = list(map(in_python, orders))
        times = [
            median_time(in_python, orders, puzzles),
            median_time(partial(on_command_line, site), orders[:MOST_COMMANDS], puzzles),
            median_time(partial(through_generate, site), orders, puzzles),
            statistics.median(time_on_page(site, order) for order in orders),
        ]
        rows.append([name, *map(duration, times)])
    print_table("Making one puzzle: medians", ["Order", "Python", "Command", "`generate/`", "Page"], rows)
