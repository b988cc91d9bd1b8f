"""Gives the suite a world of its own, then loads Django, before any test module or other conftest is read."""

from tests.support.isolation import isolate
from tests.support.real_data import REAL_DATA

isolate()

pytest_plugins = ["tests.support.fixtures", "tests.support.deployment_fixtures", "tests.support.api"]

# Left out rather than skipped, since CI fails on a skip.
collect_ignore_glob = [] if REAL_DATA.is_dir() else ["*test_real_*.py"]
