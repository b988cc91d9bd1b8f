import pytest


@pytest.fixture(scope="module")
def live_site(new_site):
    """A real server with no quota in the way but that of long searches. `.url` is its address."""
    rates = {"WORDSITE_KEY_RATE": "100000/second", "WORDSITE_ANON_RATE": "100000/second"}
    with new_site(**rates, WORDSITE_SEARCH_RATE="2/hour") as site:
        site.url = site.serve().url
        yield site
