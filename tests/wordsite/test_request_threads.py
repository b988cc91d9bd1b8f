import asyncio
import threading
import time

import pytest

from tests.support.processes import PATIENCE_SECONDS
from wordsite.web import threads
from wordsite.web.threads import RequestThreads


def test_no_more_calls_work_at_once_than_there_are_places_however_many_step_aside():
    places, calls = 3, 20
    all_aside, all_places_taken = threading.Barrier(calls), threading.Barrier(places)
    working, counts = [], []

    def work(number):
        working.append(number)
        counts.append(len(working))
        if number < places and len(counts) <= places:
            all_places_taken.wait(PATIENCE_SECONDS)
        time.sleep(0.01)
        working.remove(number)

    async def main():
        pool = RequestThreads(places)

        def call(number):
            work(number)
            with pool.aside():
                all_aside.wait(PATIENCE_SECONDS)
            work(number)
            return number

        return await asyncio.gather(*(pool.run(lambda number=number: call(number)) for number in range(calls)))

    assert asyncio.run(main()) == list(range(calls))
    assert max(counts) == places


def test_quick_calls_run_in_order_on_one_thread_and_an_error_costs_no_place(monkeypatch):
    monkeypatch.setattr(threads, "HEAD_START_SECONDS", PATIENCE_SECONDS)
    ran = []

    async def main():
        pool = RequestThreads(2)
        for _ in range(3):
            with pytest.raises(ZeroDivisionError):
                await pool.run(lambda: 1 / 0)
        await asyncio.gather(*(pool.run(lambda n=n: ran.append((n, threading.get_ident()))) for n in range(50)))

    asyncio.run(main())
    assert ran == [(number, ran[0][1]) for number in range(50)]
