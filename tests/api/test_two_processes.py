"""Two web processes and a worker that share Redis and a database, under concurrent calls."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.support.api import CAT
from tests.support.processes import PATIENCE_SECONDS, wait_until

ASK_THE_DATABASE = "from solver.models import *; from solver.services import keys; print({})"


@pytest.fixture(scope="module")
def site(new_site, broker):
    rates = {"WORDSITE_KEY_RATE": "100/hour", "WORDSITE_ANON_RATE": "100/hour"}
    # On a busy machine, a slow answer from Redis must not pass for an outage.
    with new_site(REDIS_URL=broker.url, WORDSITE_REDIS_TIMEOUT_MS="60000", **rates) as site:
        site.urls = [f"{site.serve().url}/api/v1/" for _ in range(2)]
        site.worker("--processes", 1)
        yield site


@pytest.fixture
def client():
    with httpx.Client(timeout=PATIENCE_SECONDS) as client:
        yield client


def post_at_once(site, client, calls, path, **options):
    with ThreadPoolExecutor(32) as pool:
        return list(pool.map(lambda n: client.post(site.urls[n % 2] + path, **options), range(calls)))


def ask(site, expression):
    return site.manage("shell", "-v", "0", "-c", ASK_THE_DATABASE.format(expression))


@pytest.mark.parametrize("caller", ["owner", "visitor"])
def test_a_limit_of_100_admits_exactly_100_of_400_calls(site, client, caller):
    headers = site.authorization(caller) if caller == "owner" else {}

    responses = post_at_once(site, client, 400, "solve/", json=CAT, headers=headers)

    assert Counter(response.status_code for response in responses) == {200: 100, 429: 300}
    assert sorted(int(r.headers["RateLimit-Remaining"]) for r in responses if r.is_success) == list(range(100))


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("puzzles/", {"json": CAT}),
        ("batches/", {"json": {"puzzles": [CAT] * 50}}),
        ("dictionaries/", {"data": {"name": "Mine"}, "files": {"file": b"cat\n"}}),
    ],
)
def test_repeats_sent_at_once_make_one_thing(site, client, path, body):
    headers = site.authorization(f"repeats-{path[:-1]}") | {"Idempotency-Key": "once"}

    responses = post_at_once(site, client, 20, path, headers=headers, **body)

    assert {response.status_code for response in responses} <= {201, 202}
    assert len({response.headers["Location"].partition("/api/")[2] for response in responses}) == 1
    assert sum("Idempotent-Replayed" not in response.headers for response in responses) == 1


def test_usage_adds_up_across_processes_and_revoking_reaches_both_at_once(site, client):
    headers = site.authorization("outsider")
    post_at_once(site, client, 30, "solve/", json=CAT, headers=headers)
    counted = "sum(day.requests for day in KeyUsage.objects.filter(key__user__username='outsider'))"
    wait_until(lambda: ask(site, counted) == "30", "the usage to be written")

    ask(site, "keys.revoke_key(user := User.objects.get(username='outsider'), user.api_keys.get().pk)")

    assert [r.status_code for r in post_at_once(site, client, 2, "solve/", json=CAT, headers=headers)] == [401] * 2


def test_a_batch_sent_to_one_process_is_solved_by_the_worker_and_read_from_the_other(site, client):
    client.headers.update(site.authorization("batches") | {"Prefer": "wait=10"})
    puzzles = [CAT | {"min_length": 3 + n % 3} for n in range(300)]
    batch = client.post(f"{site.urls[0]}batches/", json={"puzzles": puzzles}).json()["id"]
    url = f"{site.urls[1]}batches/{batch}/"

    wait_until(lambda: client.get(url).json()["status"] == "solved", "the batch")

    lines = client.get(f"{url}results/").text.splitlines()
    assert [json.loads(line)["result"]["count"] for line in lines] == [2, 1, 0] * 100
