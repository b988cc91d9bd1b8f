"""A real server with only two request threads, and clients that are slow, stalled or unusual."""

import json
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse

import httpx
import psutil
import pytest

from tests.support import traps
from tests.support.api import CAT, words_in
from tests.support.partner import UNLIMITED, Partner
from tests.support.processes import PATIENCE_SECONDS, wait_until
from tests.support.traps.urls import LARGE_BYTES

JSON = {"Content-Type": "application/json"}
FORM = {"Content-Type": "multipart/form-data; boundary=b"}
MB = 2**20
TIMEOUT_SECONDS = 2


@pytest.fixture(scope="module")
def site(new_site):
    with new_site(**traps.TRAPPED, **UNLIMITED, WORDSITE_ANON_RATE="10000/minute", WORDSITE_THREADS="2") as site:
        yield site
        assert site.log.count("Traceback") == site.log.count("RuntimeError: The stream broke.")


@pytest.fixture(scope="module")
def server(site):
    """It drops nobody for stalling while a test lasts."""
    return site.serve(WORDSITE_CLIENT_TIMEOUT="3600")


@pytest.fixture(scope="module")
def strict_server(site):
    return site.serve(WORDSITE_CLIENT_TIMEOUT=str(TIMEOUT_SECONDS))


@pytest.fixture(scope="module")
def partner(site, server):
    return Partner(site, server)


@pytest.fixture
def connect():
    """Opens a connection, and sends these bytes."""
    with ExitStack() as clients:

        def opened(server, data):
            client = clients.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
            client.settimeout(PATIENCE_SECONDS)
            client.connect(("127.0.0.1", server.port))
            client.sendall(data)
            return client

        yield opened


def head(line, headers=None, length=None):
    fields = {"Host": "localhost", **(headers or {})} | ({"Content-Length": length} if length else {})
    return "".join(
        [f"{line} HTTP/1.1\r\n", *(f"{name}: {value}\r\n" for name, value in fields.items()), "\r\n"]
    ).encode()


def reply_to(client):
    reply = HTTPResponse(client)
    reply.begin()
    return reply


def key_of(partner):
    return {"Authorization": partner.http.headers["Authorization"]}


def web_process(server):
    return max(psutil.Process(server.process.pid).children(), key=psutil.Process.num_threads)


def is_open(server, client):
    """As the server sees it. Reading would end the stall."""
    return any(each.raddr == client.getsockname() for each in web_process(server).net_connections())


def assert_serving(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE_SECONDS) as http:
        assert words_in(http.post("/api/v1/solve/", json=CAT).json()) == ["cat", "core"]
        assert http.get("/healthz").json()["status"] == "ok"


def test_with_100_stalled_uploads_and_100_unread_downloads_the_site_answers(server, partner, connect):
    beginnings = [
        head("POST /api/v1/solve/", JSON, 100) + b"{",
        head("POST /api/v1/solve/", JSON | {"Transfer-Encoding": "chunked"}) + b"1\r\n{\r\n",
        head("POST /api/v1/dictionaries/", FORM | key_of(partner), 5 * MB) + bytes(2**17),
        head("POST /picture/", FORM, 5 * MB) + bytes(2**17),
    ]
    stalled = [connect(server, data) for data in beginnings * 25]
    unread = [connect(server, head("GET /api/endless/")) for _ in range(100)]
    assert {client.recv(12) for client in unread} == {b"HTTP/1.1 200"}

    assert_serving(server)

    assert partner.post("cat", wait=10).status_code in (201, 202)
    connected = {each.raddr for each in web_process(server).net_connections()}
    assert connected >= {client.getsockname() for client in stalled + unread}


def test_unread_replies_hold_bounded_memory_and_a_newcomer_gets_a_whole_one(server, connect):
    before = web_process(server).memory_info().rss
    for _ in range(100):
        assert connect(server, head("GET /api/large/")).recv(12) == b"HTTP/1.1 200"
    assert web_process(server).memory_info().rss - before < 400 * MB < 100 * LARGE_BYTES
    assert len(reply_to(connect(server, head("GET /api/large/"))).read()) == LARGE_BYTES


def test_whoever_stalls_or_trickles_is_dropped(strict_server, connect):
    stalled = [
        connect(strict_server, data)
        for data in (
            b"",
            b"GET / HTTP/1.1\r\nHost: loc",
            head("GET /healthz") + b"GET / HTTP/1.1\r\n",
            head("POST /api/v1/solve/", JSON, 100) + b"{",
            head("POST /api/v1/solve/", JSON, MB) + b"{",
            head("POST /api/v1/puzzles/", JSON, MB) + b"{",
            head("GET /api/endless/"),
            head("GET /api/large/"),
        )
    ]
    trickling = [connect(strict_server, data) for data in (b"GET /", head("POST /api/v1/solve/", JSON, MB))]
    assert_serving(strict_server)

    def is_refused(client):
        try:
            client.send(b"a")
        except ConnectionError:
            return True

    wait_until(lambda: all([is_refused(client) for client in trickling]), "the trickles to be dropped", 30)  # noqa: C419
    wait_until(lambda: not any(is_open(strict_server, client) for client in stalled), "the stalls to be dropped", 30)


def test_a_slow_client_that_keeps_going_outlasts_the_timeout(strict_server, connect):
    steps = 25
    body = json.dumps(CAT).encode().ljust(steps * 2**16)
    uploading = connect(strict_server, head("POST /api/v1/solve/", JSON, len(body)))
    downloading = reply_to(connect(strict_server, head("GET /api/endless/")))
    for start in range(0, len(body), 2**16):
        time.sleep(1.5 * TIMEOUT_SECONDS / steps)
        uploading.sendall(body[start : start + 2**16])
        assert len(downloading.read(MB)) == MB
    assert words_in(json.load(reply_to(uploading))) == ["cat", "core"]


@pytest.mark.parametrize("expect", [{}, {"Expect": "100-continue"}])
def test_a_body_is_refused_for_its_key_or_its_routes_limit_before_any_of_it_is_sent(server, partner, connect, expect):
    for status, line, headers, length in (
        (401, "POST /api/v1/dictionaries/", FORM, 5 * MB),
        (401, "POST /api/v1/dictionaries/", FORM | {"Authorization": "Bearer wrong"}, 5 * MB),
        (413, "POST /api/v1/solve/", JSON | key_of(partner), 17 * MB),
        (413, "POST /login/", FORM, 2 * MB),
        (302, "POST /dictionaries/new/", FORM, 5 * MB),
    ):
        assert connect(server, head(line, headers | expect, length)).recv(12) == b"HTTP/1.1 %d" % status


def test_a_client_that_reads_only_after_sending_everything_still_gets_its_refusal(server, connect):
    client = connect(server, head("POST /picture/", FORM, 40 * MB) + bytes(40 * MB))
    assert b"A picture can be at most" in reply_to(client).read()
    client.sendall(head("GET /healthz"))
    assert reply_to(client).status == 200


@pytest.mark.parametrize("size", [200, MB])
def test_a_client_that_asks_is_told_to_go_ahead(server, connect, size):
    client = connect(server, head("POST /api/v1/solve/", JSON | {"Expect": "100-continue"}, size))
    assert client.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    client.sendall(json.dumps(CAT).encode().ljust(size))
    assert reply_to(client).status == 200


@pytest.mark.parametrize("size", [200, MB])
def test_javas_offer_of_http_2_is_passed_over(server, connect, size):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAA"}
    client = connect(server, b"")
    for _ in range(2):
        client.sendall(head("POST /api/v1/solve/", JSON | offer, size) + json.dumps(CAT).encode().ljust(size))
        assert json.load(reply_to(client))["count"] == 2


def test_replies_state_their_length_and_head_gets_no_content(server):
    with httpx.Client(base_url=server.url, trust_env=False, headers={"Accept-Encoding": "identity"}) as http:
        for path in "/api/v1/dictionaries/", "/api/large/", "/static/admin/js/vendor/jquery/jquery.js", "/credits/":
            assert int(http.head(path).headers["Content-Length"]) == len(http.get(path).content) > 0
        assert http.head("/api/endless/").status_code == 200
        assert "Content-Type" not in http.options("/api/v1/solve/").headers
        assert http.get("/api/v1/dictionaries/en/words/café/").json()["word"] in ("café", "cafe")


def test_a_stream_that_breaks_does_not_look_whole(server):
    with pytest.raises(httpx.TransportError):
        httpx.get(f"{server.url}/api/broken/", trust_env=False)


def test_what_is_not_http_is_refused_quietly(server, connect):
    bad_chunk = head("POST /api/v1/solve/", JSON | {"Transfer-Encoding": "chunked"}) + b"zz\r\n"
    for data in b"\x16\x03\x01 hello\r\n\r\n", bad_chunk:
        assert reply_to(connect(server, data)).status == 400
    assert reply_to(connect(server, head("GET /%ff/?q=%ff"))).status == 404


def test_waiting_calls_keep_nobody_waiting_and_get_their_answer_or_on_sigterm_their_202(new_site):
    calls = 30
    with new_site(**traps.TRAPPED, **UNLIMITED, WORDSITE_THREADS="2") as site, ThreadPoolExecutor(calls) as callers:
        server = site.serve()
        partner, gate = Partner(site, server), site.data_folder / traps.GATE

        def waiting_calls(stored_in_all):
            gate.touch()
            replies = [callers.submit(partner.post, traps.WAITS_AT_THE_GATE, wait=10) for _ in range(calls)]
            wait_until(
                lambda: len(partner.http.get("puzzles/?page_size=200").json()["results"]) == stored_in_all, "the calls"
            )
            assert_serving(server)
            assert not any(reply.done() for reply in replies)
            return replies

        replies = waiting_calls(calls)
        gate.unlink()
        assert {reply.result().status_code for reply in replies} == {201}

        replies = waiting_calls(2 * calls)
        server.process.send_signal(signal.SIGTERM)
        assert {reply.result().status_code for reply in replies} == {202}
        assert server.process.wait(PATIENCE_SECONDS) == 0
        assert "Traceback" not in server.log
