"""What one caller can cost a server with default settings: python -m benchmarks.one_caller [--no-files]

A wild board is five rows of `?????`, whose Result is 27 MB of JSON. Memory is resident, over all the server's
processes. `--no-files` leaves out the costliest picture and word lists, which take most of the time.
"""

import argparse
import re
import socket
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import httpx
import psutil

from benchmarks.dictionaries import costliest_list, costliest_table
from benchmarks.harness import best_times, duration, print_table, require_same
from benchmarks.pictures import costliest_picture
from solver.engine import solve
from tests.support.site import Site

MB = 2**20
WILD = {"game": "any-grid", "board": "/".join(["?????"] * 5)}
SMALL = {"game": "boggle", "board": "pers/latg/sine/ters"}
BOARDS, EXPORTS, AT_ONCE = 20, 3, 6
SAMPLE_SECONDS = 0.02


class Server:
    def __init__(self, site: Site) -> None:
        self.site, self.program = site, site.serve()
        self.visitor = httpx.Client(base_url=self.program.url, timeout=300, trust_env=False)
        headers = site.authorization() | {"Prefer": "wait=10"}
        self.partner = httpx.Client(
            base_url=f"{self.program.url}/api/v1/", headers=headers, timeout=300, trust_env=False
        )
        self.rows: list[list[str]] = []

    def memory(self) -> int:
        parent, total = psutil.Process(self.program.process.pid), 0
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total

    def disk(self) -> int:
        return sum(path.stat().st_size for path in self.site.data_folder.rglob("*") if path.is_file())

    @contextmanager
    def measuring(self, work: str) -> Iterator[list[str]]:
        """Adds a row with the peak of memory. The block may add a note to the list."""
        notes: list[str] = []
        samples, over = [self.memory()], threading.Event()

        def sample() -> None:
            while not over.wait(SAMPLE_SECONDS):
                samples.append(self.memory())

        threading.Thread(target=sample, daemon=True).start()
        try:
            yield notes
        finally:
            over.set()
        self.rows.append([work, f"{max(samples) / MB:,.0f} MB", f"{self.disk() / MB:,.0f} MB", "; ".join(notes)])

    def form(self, puzzle: dict[str, str]) -> dict[str, str]:
        page = self.visitor.get(f"/solve/{puzzle['game']}/").text
        token = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[0]
        return puzzle | {"csrfmiddlewaretoken": token}

    def save(self, puzzle: dict[str, str]) -> str:
        """The address of its page, once it is solved."""
        address = self.visitor.post(f"/solve/{puzzle['game']}/", data=self.form(puzzle)).headers["Location"]
        while 'id="waiting"' in self.visitor.get(address).text:
            pass
        return address

    def abandon(self, path: str) -> socket.socket:
        """Asks as the visitor, and reads no more than the status."""
        connection = socket.create_connection(("127.0.0.1", self.program.port))
        cookies = "; ".join(f"{name}={value}" for name, value in self.visitor.cookies.items())
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookies}\r\n\r\n".encode())
        require_same(f"status of {path}", connection.recv(12), b"HTTP/1.1 200")
        return connection

    def slowest_small_solve(self, during: Callable[[], httpx.Response]) -> str:
        """Of another user's, sent one after another while several large requests are under way."""
        times: list[float] = []
        with ThreadPoolExecutor(AT_ONCE) as threads:
            large = [threads.submit(during) for _ in range(AT_ONCE)]
            while not times or not all(each.done() for each in large):
                times += best_times(lambda: self.partner.post("solve/", json=SMALL).raise_for_status(), rounds=1)
                time.sleep(0.05)
        statuses = [each.result().status_code for each in large]
        require_same(f"large requests, which gave {statuses}", set(statuses) - {429}, {200})
        refused = f", {statuses.count(429)} of the {AT_ONCE} told to retry" if 429 in statuses else ""
        return f"another user's slowest solve {duration(max(times))}{refused}"

    def finish(self, reply: httpx.Response) -> str:
        """The status in which an upload ends."""
        location = reply.raise_for_status().headers["Location"]
        while (status := self.partner.get(location).json()["status"]) in ("queued", "running", "importing"):
            time.sleep(0.2)
        return str(status)


def wild_boards(server: Server) -> None:
    visitor, summary = server.visitor, f"{solve(WILD).count:,} words"
    with server.measuring("Idle, after one usual board"):
        server.save(SMALL)
    with server.measuring(f"Saving {BOARDS} wild boards") as notes:
        started = time.perf_counter()
        # Each has its own limit, above its count, since saving the same puzzle again stores nothing.
        addresses = {server.save(WILD | {"limit": str(10**6 + number)}) for number in range(BOARDS)}
        notes.append(f"{duration((time.perf_counter() - started) / BOARDS)} each")
    require_same("puzzles saved", len(addresses), BOARDS)
    address = addresses.pop()
    with server.measuring("Viewing one") as notes:
        require_same("the page's summary", summary in visitor.get(address).text, True)
        views = {"as saved": {}, "A to Z": {"order": "alphabetical"}, "filtered": {"find": "ing"}}
        views["through a tile"] = {"cell": "2,2"}
        times = best_times(*(partial(visitor.get, address, params=query) for query in views.values()), rounds=3)
        notes += [f"{name} {duration(seconds)}" for name, seconds in zip(views, times, strict=True)]
    with server.measuring(f"{EXPORTS} abandoned JSON exports"), ExitStack() as connections:
        for _ in range(EXPORTS):
            connections.enter_context(server.abandon("/history/export.json"))
        time.sleep(2)
    crowds = {
        "views of it": partial(visitor.get, address),
        "unsaved pages of it": partial(visitor.post, "/solve/any-grid/answers/", data=server.form(WILD)),
        "calls to `solve/` with it": partial(visitor.post, "/api/v1/solve/", json=WILD),
    }
    for name, request in crowds.items():
        with server.measuring(f"{AT_ONCE} {name} at once") as notes:
            notes.append(server.slowest_small_solve(request))


def files(server: Server) -> None:
    picture = {"image": costliest_picture()}
    with server.measuring("The costliest picture"):
        require_same("the picture", server.finish(server.partner.post("scans/", files=picture)), "solved")

    def upload(content: bytes) -> str:
        return server.finish(server.partner.post("dictionaries/", data={"name": "Costliest"}, files={"file": content}))

    words, table = costliest_list(), costliest_table()
    with server.measuring("The costliest word list"):
        require_same("the word list", upload(words), "ready")
    with server.measuring("Three at once, two with counts and definitions"), ThreadPoolExecutor() as senders:
        require_same("the lists", set(senders.map(upload, [table, words + b"a", table + b"a"])), {"ready"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--no-files", action="store_true")
    arguments = parser.parse_args()
    with Site() as site:
        server = Server(site)
        wild_boards(server)
        if not arguments.no_files:
            files(server)
    print_table("What one caller can cost", ["Work", "Peak memory", "Data folder", "Time"], server.rows)


if __name__ == "__main__":
    main()
