"""The --postgres option, fixtures for real servers, and the rule that CI skips nothing."""

import os
from contextlib import ExitStack

import environ
import pytest
from django.conf import settings
from django.db import connections

from tests.support.processes import MissingProgramError
from tests.support.servers import PostgresServer, RedisServer
from tests.support.site import Site

_SHARED_POSTGRES = pytest.StashKey[PostgresServer]()
_REACH_THE_DATABASE = {"db", "transactional_db", "new_site"}


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="run the database's tests on a throw-away PostgreSQL")


def pytest_configure(config):
    if not config.getoption("postgres"):
        return
    stack = ExitStack()
    config.add_cleanup(stack.close)
    try:
        config.stash[_SHARED_POSTGRES] = server = stack.enter_context(PostgresServer())
    except MissingProgramError as error:
        raise pytest.UsageError(f"--postgres: {error}") from None
    database = settings.DATABASES["default"]
    database.update(environ.Env.db_url_config(server.url), OPTIONS={})
    database["TEST"]["NAME"] = None
    del connections["default"]


def pytest_collection_modifyitems(config, items):
    """With --postgres, a test that the choice of database does not reach would only repeat itself."""
    if config.getoption("postgres"):
        items[:] = [
            item for item in items if _REACH_THE_DATABASE & {*item.fixturenames} or item.get_closest_marker("django_db")
        ]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_skipped_in_ci((yield))


def _failed_if_skipped_in_ci(report):
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI. {report.longrepr[-1]}"
    return report


def running(server):
    """For a fixture to `yield from`: the server, started, or a skip that names the missing program."""
    with ExitStack() as stack:
        try:
            stack.enter_context(server)
        except MissingProgramError as error:
            pytest.skip(str(error))
        yield server


@pytest.fixture
def redis_server():
    yield from running(RedisServer())


@pytest.fixture
def postgres_server():
    yield from running(PostgresServer())


@pytest.fixture(scope="module")
def broker():
    """A Redis that the tests of one file share."""
    yield from running(RedisServer())


@pytest.fixture(scope="module")
def postgres():
    """A PostgreSQL that the tests of one file share."""
    yield from running(PostgresServer())


@pytest.fixture(scope="session")
def new_site(pytestconfig):
    """Makes a Site on the kind of database that the suite is using: `with new_site(NAME=value) as site`."""

    def make(**variables):
        if postgres := pytestconfig.stash.get(_SHARED_POSTGRES, None):
            variables = {"DATABASE_URL": postgres.new_database()} | variables
        return Site(**variables)

    return make
