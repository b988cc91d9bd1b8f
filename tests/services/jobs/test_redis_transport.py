import threading
from contextlib import suppress

import pytest
import redis
from celery import current_app

from solver.services.jobs import redis_transport, waiting
from solver.services.jobs.message import Message
from solver.services.jobs.redis_transport import RedisTransport
from tests.support.processes import PATIENCE_SECONDS, wait_until


@pytest.fixture
def transport(redis_server, settings, monkeypatch):
    monkeypatch.setenv("CELERY_BROKER_WRITE_URL", redis_server.url)
    assert current_app.conf.broker_write_url == redis_server.url
    monkeypatch.setattr(redis_transport, "_REST_SECONDS", 0)
    settings.REDIS_TIMEOUT_SECONDS = 2
    return RedisTransport(redis_server.url)


def message(priority=0):
    return Message("solver.puzzle", "an id", "quick", priority)


def test_a_queues_length_counts_messages_of_every_priority(transport):
    assert transport.length("quick") == 0
    transport.publish([message(priority) for priority in range(10)])
    assert (transport.length("quick"), transport.length("slow")) == (10, 0)


def test_publishing_raises_nothing_while_redis_is_gone_and_works_when_it_is_back(transport, redis_server):
    for _ in "before the first connection", "after it":
        redis_server.stop()
        transport.publish([message()])
        transport.announce("an id")
        assert transport.length("quick") is None
        redis_server.start()
        transport.publish([message()])
        assert transport.length("quick") == 1


def test_after_a_timeout_a_frozen_redis_is_left_alone(transport, redis_server, monkeypatch, caplog):
    monkeypatch.setattr(redis_transport, "_REST_SECONDS", PATIENCE_SECONDS)
    transport.publish([message()])
    redis_server.freeze()
    for _ in range(5):
        transport.publish([message()])
        transport.announce("an id")
    assert caplog.text.count("Redis is not answering") == 1


def test_an_ending_wakes_its_own_waiter_until_redis_freezes(transport, redis_server):
    def listen():
        with suppress(redis.RedisError):
            transport._listen(waiting.wake)

    listener = threading.Thread(target=listen, daemon=True)
    listener.start()
    wait_until(lambda: transport.available, "the subscription")
    with waiting.listening("one") as one, waiting.listening("another") as another:
        transport.announce("one")
        assert one.wait(PATIENCE_SECONDS)
        assert not another.is_set()
    redis_server.freeze()
    listener.join(PATIENCE_SECONDS)
    assert not listener.is_alive()
