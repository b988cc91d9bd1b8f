"""`wordsite serve` with no Redis, in real processes."""

import itertools
import json
import shutil
import signal
import socket
import time
from contextlib import closing
from http.client import HTTPConnection

import httpx
import pytest

from solver.engine.vocabulary import BUILTINS
from tests.support import traps
from tests.support.api import CAT, words_in
from tests.support.partner import UNLIMITED, Partner
from tests.support.processes import PATIENCE_SECONDS, free_port, is_listening, wait_until
from tests.support.site import Site


@pytest.fixture(scope="module")
def site(new_site):
    with new_site(**traps.TRAPPED, **UNLIMITED, WORDSITE_JOB_LEASE="3") as site:
        yield site


@pytest.fixture
def server(site):
    yield site.serve()
    for program in site.programs:
        program.kill()


def fill_the_queue(site, partner):
    """Six puzzles: two that are running and cannot end until the gate is removed, and four behind them."""
    (site.data_folder / traps.GATE).touch()
    ids = [partner.submit(traps.WAITS_AT_THE_GATE) for _ in range(6)]
    wait_until(lambda: sorted(partner.statuses(ids)) == ["queued"] * 4 + ["running"] * 2, "a full queue")
    return ids


def test_it_serves_pages_static_files_and_stored_puzzles_from_any_folder(site, server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http:
        assert http.get("/healthz").json() == {"status": "ok", "database": "ok"}
        assert http.get("/").status_code == 200
        assert http.get("/static/admin/css/base.css").headers["Content-Encoding"] == "gzip"
        assert {entry["slug"] for entry in http.get("/api/v1/dictionaries/").json()["results"]} == set(BUILTINS)
    partner = Partner(site, server)
    puzzle = partner.outcome(partner.submit("tca", game="anagram"))
    assert {"act", "cat"} <= {answer["word"] for answer in puzzle["result"]["answers"]}
    assert puzzle["id"] in wait_until(lambda: "done in" in server.log and server.log, "the log")
    assert partner.http.headers["Authorization"].split()[1] not in site.log


def test_a_body_of_unstated_length_is_read_up_to_the_limit(server):
    def post(blocks):
        headers = {"Content-Type": "application/json"}
        return httpx.post(f"{server.url}/api/v1/solve/", content=blocks, headers=headers, trust_env=False, timeout=60)

    text = json.dumps(CAT | {"words": ["cat"] * 50_000}).encode()
    assert words_in(post(iter([text[:9], text[9:]])).json()) == ["cat"]
    assert "16 MB" in post(itertools.repeat(b" " * 2**20, 17)).json()["detail"]


def test_a_connection_outlives_a_refusal_that_came_before_the_body(server):
    def late_body():
        time.sleep(0.3)
        yield b"{}"

    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        for _ in range(3):
            connection.request("POST", "/api/v1/puzzles/", late_body(), {"Content-Length": "2"})
            reply = connection.getresponse()
            assert json.load(reply)["status"] == 401


def test_after_a_kill_each_queued_or_running_puzzle_is_solved_once(site, server):
    partner = Partner(site, server)
    ids = fill_the_queue(site, partner)
    server.process.kill()  # the parent alone: its child must not live on
    wait_until(lambda: not is_listening(server.port), "the port to close")
    (site.data_folder / traps.GATE).unlink()

    restarted = site.serve(port=server.port)
    assert [partner.outcome(puzzle_id)["status"] for puzzle_id in ids] == ["solved"] * 6
    wait_until(lambda: all(f"{puzzle_id} done" in restarted.log for puzzle_id in ids), "the log")
    assert [site.log.count(f"{puzzle_id} done") for puzzle_id in ids] == [1] * 6


def test_a_job_that_hangs_costs_its_process_and_an_attempt_but_no_request(new_site):
    with new_site(**traps.TRAPPED, **UNLIMITED, WORDSITE_JOB_LEASE="1", WORDSITE_JOB_TIMEOUT="1") as site:
        server = site.serve()
        partner, gate = Partner(site, server), site.data_folder / traps.GATE
        gate.touch()
        hung = partner.submit(traps.WAITS_AT_THE_GATE)
        server.wait_until(lambda: "starting another" in server.log, "the process was replaced")
        gate.unlink()
        assert partner.outcome(hung)["status"] == "solved"
        assert f"{hung} lost its worker on attempt 1" in server.log


def test_servers_started_together_on_an_empty_folder_take_turns():
    with Site() as site:
        shutil.rmtree(site.data_folder)
        starts = [site.start("manage", "prepare") for _ in range(3)]
        assert [start.process.wait(PATIENCE_SECONDS) for start in starts] == [0, 0, 0], site.log
        assert site.log.count("Setting up the database") == 1


def test_ctrl_c_stops_it_with_work_in_hand_and_a_request_open(site, server):
    partner = Partner(site, server)
    fill_the_queue(site, partner)
    with socket.create_connection(("127.0.0.1", server.port)) as stalled:
        stalled.sendall(b"POST /api/v1/solve/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        server.signal(signal.SIGINT)
        assert server.process.wait(timeout=30) == 0
    (site.data_folder / traps.GATE).unlink()
    assert not is_listening(server.port)
    assert "Traceback" not in server.log


def only_line(finished):
    assert finished.returncode == 1
    [line] = (finished.stdout + finished.stderr).splitlines()
    return line


def test_a_port_that_another_server_would_share_is_refused_in_one_line():
    with Site() as site, socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = taken.getsockname()[1]
        assert f"cannot listen on 127.0.0.1 port {port}" in only_line(site.run("serve", "--port", port))


def test_an_unwritable_data_folder_is_reported_in_one_line(tmp_path):
    (tmp_path / "file").touch()
    with Site(WORDSITE_DATA=str(tmp_path / "file" / "data")) as site:
        assert "cannot write to the data folder" in only_line(site.run("serve", "--port", free_port()))


@pytest.mark.parametrize("command", [("serve", "--port", "{port}"), ("worker",), ("manage", "migrate")])
def test_a_database_that_is_not_there_is_reported_in_one_line_without_its_password(command):
    nowhere = f"127.0.0.1:{free_port()}"
    with Site(DATABASE_URL=f"postgres://owner:hunter2@{nowhere}/words", REDIS_URL=f"redis://{nowhere}") as site:
        line = only_line(site.run(*(part.format(port=free_port()) for part in command)))
    assert "DATABASE_URL" in line
    assert "hunter2" not in line


def test_a_wrong_rate_is_reported_in_one_line():
    with Site(WORDSITE_ANON_RATE="plenty") as site:
        assert "WORDSITE_ANON_RATE" in only_line(site.run("serve", "--port", free_port()))


def test_a_worker_says_that_it_needs_redis():
    with Site() as site:
        assert "REDIS_URL" in only_line(site.run("worker"))
