import pytest


@pytest.fixture(scope="module")
def live_site(new_site):
    """A real server with no quota in the way. `.url` is its address."""
    with new_site(WORDSITE_KEY_RATE="100000/second", WORDSITE_ANON_RATE="100000/second") as site:
        site.url = site.serve().url
        yield site
