"""A web process, Celery workers, Redis and PostgreSQL, all real, with things going wrong."""

import random
import signal
import threading
from collections import Counter
from types import SimpleNamespace

import httpx
import psycopg
import pytest
import redis

from solver.engine import solve
from tests.support import traps
from tests.support.partner import UNLIMITED, Partner
from tests.support.processes import wait_until
from tests.support.site import Site, fill_data_folder
from tests.vision.drawing import draw_grid, encode

# The database itself records every time that a puzzle is answered, out of reach of any fault in the site.
RECORD_ANSWERS = """
CREATE TABLE answered (id uuid);
CREATE FUNCTION record_answer() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN INSERT INTO answered VALUES (NEW.id); RETURN NULL; END';
CREATE TRIGGER record_answer AFTER UPDATE OF status ON solver_puzzle
    FOR EACH ROW WHEN (NEW.status = 'done') EXECUTE FUNCTION record_answer();
"""


@pytest.fixture(scope="module")
def deployment(postgres, broker):
    # On a busy machine, a slow answer from Redis must not pass for an outage.
    servers = {"DATABASE_URL": postgres.url, "REDIS_URL": broker.url, "WORDSITE_REDIS_TIMEOUT_MS": "2000"}
    with Site(**servers, **traps.TRAPPED, **UNLIMITED) as site:
        server = site.serve()
        with psycopg.connect(postgres.url) as connection:
            connection.execute(RECORD_ANSWERS)
        # Workers have a data folder of their own, as on another machine.
        site.environment["WORDSITE_DATA"] = str(site.folder / "worker")
        fill_data_folder(site.folder / "worker", shared=["vocabulary"])
        yield SimpleNamespace(site=site, server=server, partner=Partner(site, server))


@pytest.fixture
def site(deployment):
    yield deployment.site
    for program in deployment.site.programs:
        if program is not deployment.server:
            program.kill()


@pytest.fixture
def partner(deployment):
    return deployment.partner


@pytest.fixture
def gate(site):
    path = site.folder / "worker" / traps.GATE
    path.touch()
    yield path
    path.unlink(missing_ok=True)


@pytest.fixture
def query(postgres):
    def rows(sql, *values):
        with psycopg.connect(postgres.url) as connection:
            return connection.execute(sql, values).fetchall()

    return rows


def health(deployment):
    return httpx.get(f"{deployment.server.url}/healthz", trust_env=False, timeout=60).json()


class Traffic(threading.Thread):
    """Submits scrambles, fastest during `let_through`, and remembers the letters of each that was accepted."""

    def __init__(self, partner):
        super().__init__(daemon=True)
        self.partner = partner
        self.accepted = {}
        self.refusals = Counter()
        self.goal = 0
        self.stopped = threading.Event()

    def run(self):
        rng = random.Random(5)
        while not self.stopped.wait(0.03 if len(self.accepted) < self.goal else 0.25) and len(self.accepted) < 20_000:
            letters = "".join(rng.choices("aeinrstlcd", k=7))
            reply = self.partner.post(letters)
            if reply.status_code in (201, 202):
                self.accepted[reply.json()["id"]] = letters
            else:
                self.refusals[reply.status_code] += 1

    def let_through(self, count):
        self.goal = len(self.accepted) + count
        wait_until(lambda: len(self.accepted) >= self.goal or not self.is_alive(), f"{count} more submissions")
        assert self.is_alive()


def duplicate_messages(broker):
    with redis.Redis.from_url(broker.url) as client:
        waiting = {key: client.lrange(key, 0, -1) for key in client.keys("quick*")}
        for key, messages in waiting.items():
            client.lpush(key, *messages, *messages)
    return sum(map(len, waiting.values()))


def test_every_accepted_puzzle_is_answered_exactly_once_through_every_fault(
    site, partner, gate, postgres, broker, query
):
    first = site.worker("--queue", "quick")
    traffic = Traffic(partner)
    traffic.start()
    try:
        traffic.let_through(80)
        # Killed with two puzzles certainly in hand.
        caught = [partner.submit(traps.WAITS_AT_THE_GATE) for _ in range(2)]
        wait_until(lambda: partner.statuses(caught) == ["running"] * 2, "the worker to be busy")
        first.kill()
        gate.unlink()

        traffic.let_through(60)
        broker.restart()  # and with it go the messages that no worker has taken
        traffic.let_through(60)
        wait_until(lambda: duplicate_messages(broker), "messages to duplicate")
        second, third = site.worker("--queue", "quick"), site.worker("--queue", "quick")

        traffic.let_through(60)
        broker.freeze()
        try:
            traffic.let_through(60)
        finally:
            broker.thaw()
        traffic.let_through(60)
        second.kill()
        traffic.let_through(60)
        assert not traffic.refusals
        postgres.restart()
        traffic.let_through(60)
    finally:
        traffic.stopped.set()
        traffic.join()

    third.wait_until(lambda: not query("SELECT 1 FROM solver_puzzle WHERE due_at IS NOT NULL"), "the end")
    accepted = traffic.accepted | dict.fromkeys(caught, traps.WAITS_AT_THE_GATE)
    answers = Counter(puzzle_id for [puzzle_id] in query("SELECT id::text FROM answered"))
    assert len(accepted) >= 500
    assert {answers[puzzle_id] for puzzle_id in accepted} == {1}
    for puzzle_id, letters in accepted.items():
        assert partner.get(puzzle_id)["result"] == solve({"kind": "scramble", "letters": letters}).to_dict()
    assert query("SELECT min(attempts) >= 2 FROM solver_puzzle WHERE id = ANY(%s::uuid[])", caught) == [(True,)]


def test_a_puzzle_that_kills_its_worker_fails_alone_after_three_attempts(site, partner, query):
    site.worker("--queue", "quick", "--processes", 1, WORDSITE_JOB_LEASE="2")
    before, poison, after = (partner.submit(letters) for letters in ("cat", traps.KILLS_ITS_PROCESS, "dog"))
    assert partner.outcome(poison)["status"] == "failed"
    assert query("SELECT attempts FROM solver_puzzle WHERE id = %s", poison) == [(3,)]
    for puzzle_id in before, after, partner.submit("owl"):
        assert partner.outcome(puzzle_id)["status"] == "solved"


def test_with_redis_down_the_site_says_so_and_accepts_puzzles_for_later(deployment, site, partner, broker):
    worker = site.worker("--queue", "quick")
    broker.stop()
    try:
        worker.wait_until(lambda: "Redis is not answering" in worker.log, "the worker missed Redis")
        reply = partner.post("cat", wait=10)
        assert (reply.status_code, health(deployment)["status"]) == (202, "degraded")
    finally:
        broker.start()
    assert partner.outcome(reply.json()["id"])["status"] == "solved"
    wait_until(lambda: health(deployment)["status"] == "ok", "the web process to find Redis again")


def test_a_backlog_of_slow_work_holds_up_neither_quick_solves_nor_other_users(deployment, site, partner, gate, query):
    worker = site.worker("--processes", 1)
    outsider = Partner(site, deployment.server, "outsider")
    backlog = [partner.submit(traps.IS_SLOW) for _ in range(5)]
    wait_until(lambda: "running" in partner.statuses(backlog) and worker.log.count("slow queue") == 5, "the backlog")
    assert outsider.outcome(outsider.submit("cat"))["status"] == "solved"

    latecomer = outsider.submit(traps.IS_SLOW)
    outsider.outcome(outsider.submit("cat"))  # the one quick process has now passed the latecomer on
    gate.unlink()
    for puzzle_id in backlog:
        partner.outcome(puzzle_id)
    order = "SELECT id::text FROM solver_puzzle WHERE id = ANY(%s::uuid[]) ORDER BY finished_at"
    assert query(order, [*backlog, latecomer]).index((latecomer,)) == 1


def test_a_worker_reads_a_picture_with_no_shared_disk_and_stops_cleanly(site, partner, query):
    worker = site.worker("--queue", "slow", "--processes", 1)
    picture = {"image": ("board.png", encode(draw_grid("pers/latg/sine/ters")))}
    path = f"scans/{partner.http.post('scans/', files=picture).raise_for_status().json()['id']}/"
    puzzle = worker.wait_until(lambda: partner.http.get(path).json()["puzzle"], "the picture to be read")
    assert puzzle["board"][0] == list("pers")
    assert query("SELECT length(image) FROM solver_scan") == [(0,)]
    worker.process.send_signal(signal.SIGTERM)
    assert worker.process.wait(timeout=120) == 0
    assert "Traceback" not in worker.log
