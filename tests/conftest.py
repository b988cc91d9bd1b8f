"""Gives the suite a world of its own, then loads Django, before any test module or other conftest is read."""

from tests.support.isolation import isolate

isolate()

pytest_plugins = ["tests.support.fixtures", "tests.support.deployment_fixtures", "tests.support.api"]
