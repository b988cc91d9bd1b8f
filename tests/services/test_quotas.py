import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import ValidationError
from django.test import RequestFactory

from solver.models.rates import validate_rate
from solver.services import counters, quotas
from solver.services.addresses import client_address
from tests.support.processes import wait_until


def request_from(address="192.0.2.1", user=None, **meta):
    request = RequestFactory().get("/", REMOTE_ADDR=address, **meta)
    request.user = user or AnonymousUser()
    return request


def admitted(calls):
    return sum(quotas.charge_api(request_from(), None).allowed for _ in range(calls))


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "203.0.113.5, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("10.0.0.1", "198.51.100.1, nonsense", "10.0.0.1"),
        ("::ffff:10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("2001:db8:1:2:3:4:5:6", "", "2001:db8:1:2::/64"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(settings, peer, forwarded, client):
    settings.WORDSITE_TRUSTED_PROXIES = ["10.0.0.0/8"]

    assert client_address(request_from(peer, HTTP_X_FORWARDED_FOR=forwarded)) == client


def test_threads_cannot_get_past_the_limit_in_memory(settings):
    settings.WORDSITE_ANON_RATE = "1000/hour"

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(admitted, [500] * 8)) == 1000


def test_every_limit_of_a_rate_holds_and_a_window_ends(settings):
    settings.WORDSITE_ANON_RATE = "3/hour;1/second"

    for _ in range(3):
        wait_until(lambda: admitted(1), "the next second")

    refusal = quotas.charge_api(request_from(), None)
    assert (refusal.allowed, refusal.rate.amount) == (False, 3)


def test_a_caller_who_waits_as_long_as_told_is_admitted(settings, redis_server):
    settings.REDIS_URL, settings.WORDSITE_ANON_RATE = redis_server.url, "1/2 seconds"
    admitted(1)
    time.sleep(0.6)

    time.sleep(quotas.charge_api(request_from(), None).retry_after)

    assert admitted(1) == 1


def test_redis_is_asked_once_when_a_window_ends_unless_it_has_begun_again(redis_server):
    count = counters.Counters(redis_server.url)
    with redis.Redis.from_url(redis_server.url) as client:
        totals, ends = zip(*(count.add("caller", 1, 100) for _ in range(5)), strict=True)
        assert (totals, len(set(ends))) == ((1, 2, 3, 4, 5), 1)
        assert client.info("commandstats")["cmdstat_ttl"]["calls"] == 1
        client.flushall()
        assert count.add("caller", 1, 1000)[1] > ends[0] + 800


@pytest.mark.parametrize("fault", ["stop", "freeze"])
def test_limits_hold_in_memory_while_redis_is_down_and_then_return_to_it(settings, redis_server, monkeypatch, fault):
    settings.REDIS_URL, settings.WORDSITE_ANON_RATE = redis_server.url, "3/hour"
    monkeypatch.setattr(counters, "PAUSE_SECONDS", 0.2)
    assert admitted(1) == 1

    getattr(redis_server, fault)()
    assert admitted(10) == 3

    redis_server.restart()
    assert wait_until(lambda: admitted(1), "counting in Redis again")


def test_pages_have_their_own_allowance_for_each_user_or_address(settings, owner):
    settings.WORDSITE_PAGE_RATE = "10/hour"

    assert [quotas.charge_page(request_from(), cost).allowed for cost in (9, 2, 1, 1)] == [
        True,
        False,
        True,
        False,
    ]
    assert quotas.charge_page(request_from(user=owner)).allowed
    assert admitted(1) == 1


def test_only_failed_logins_count(settings):
    settings.WORDSITE_LOGIN_RATE = "2/hour"
    for _ in range(30):
        assert quotas.charge_login(request_from(), "owner").allowed
        quotas.refund_login(request_from(), "owner")

    tries = [quotas.charge_login(request_from(), name).allowed for name in ("owner", "Owner", "OWNER")]

    assert tries == [True, True, False]


def test_guesses_are_limited_across_names_and_across_addresses(settings):
    settings.WORDSITE_LOGIN_RATE = "2/hour"

    assert sum(quotas.charge_login(request_from(), f"name{n}\ud800").allowed for n in range(50)) == 10
    assert sum(quotas.charge_login(request_from(f"198.51.100.{n}"), "owner").allowed for n in range(50)) == 20


def test_a_stranger_at_one_address_cannot_lock_a_user_out(settings):
    for _ in range(500):
        quotas.charge_login(request_from("198.51.100.1"), "owner")

    assert quotas.charge_login(request_from(), "owner").allowed


@pytest.mark.parametrize("rate", ["fast", "600", "5/fortnight", "5/minute;9/minute"])
def test_a_rate_that_cannot_be_counted_is_refused(rate):
    with pytest.raises(ValidationError, match="600/minute"):
        validate_rate(rate)
