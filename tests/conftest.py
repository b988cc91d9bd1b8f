"""Gives the suite a world of its own, then loads Django, before any test module or other conftest is read."""

import os

from hypothesis import is_hypothesis_test

from tests.support.isolation import isolate
from tests.support.real_data import REAL_DATA
from tests.support.site import Site, prepared_data

isolate()
Site.shared_folders = ("tries", "vocabulary")

pytest_plugins = ["tests.support.fixtures", "tests.support.deployment_fixtures", "tests.support.api"]

SLOW_FILES = [
    "browser/*",
    "cli/*",
    "meaning/*",
    "vision/*",
    "wordsite/*",
    "test_real_*",
    "test_bounds.py",
    "test_schema.py",
    "test_build_english.py",
    "test_languages.py",
]
SLOW_FIXTURES = {"new_site", "redis_server", "postgres_server"}

# Left out rather than skipped, since CI fails on a skip.
collect_ignore = [] if REAL_DATA.is_dir() else ["test_real_puzzles.py", "vision/test_real_pictures.py"]


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests spend their time waiting for servers."""
    return (os.cpu_count() or 1) + 1


def pytest_xdist_setupnodes():
    """Once, before each worker would compile the same kernels."""
    prepared_data()


def is_in_a_slow_file(item):
    return any(map(item.path.match, SLOW_FILES))


def pytest_collection_modifyitems(items):
    """Marks the tests that are left out of everyday runs, and starts them first so that none is left running alone."""
    for item in items:
        if is_in_a_slow_file(item) or SLOW_FIXTURES & {*item.fixturenames} or is_hypothesis_test(item.function):
            item.add_marker("slow")
    items.sort(key=lambda item: not is_in_a_slow_file(item))
