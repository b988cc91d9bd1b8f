"""A real server and the system's Chromium. A test that takes `page` runs at phone and desktop widths."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.browsing import PATIENCE_MS, SCREENS, Visits, chromium_path, launch

expect.set_options(timeout=PATIENCE_MS)


# Playwright runs an event loop, under which Django refuses queries, so it must end before other tests start.
@pytest.fixture(scope="package")
def browser():
    if not chromium_path():
        pytest.skip("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def site(new_site):
    with new_site(WORDSITE_PAGE_RATE="100000/minute") as site:
        site.url = site.serve().url
        yield site


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param


@pytest.fixture
def visits(browser, site):
    """`visits.open("phone")` is a page in a fresh browser profile. An error in its console fails the test."""
    visits = Visits(browser, site.url)
    yield visits
    visits.close()
    assert visits.errors == []


@pytest.fixture
def page(visits, screen):
    return visits.open(screen)
