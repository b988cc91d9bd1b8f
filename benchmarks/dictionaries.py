"""Dictionary imports through a real server: python -m benchmarks.dictionaries ENABLE2K.txt

A time runs from the start of the upload until the dictionary is ready. Memory is read from Linux's /proc.
"""

import gzip
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

import httpx
import numpy as np
import psutil

from benchmarks.harness import best_times, duration, print_table, require_same
from solver.engine import Lexicon
from solver.engine.array_cache import cached_arrays
from solver.engine.limits import MAX_DICTIONARY_ENTRIES, MAX_DICTIONARY_LETTERS, MAX_TABLE_ROWS, NEW_LETTER_WEIGHT
from tests.support.site import Site

LARGE = 4_000_000


def random_words(count: int) -> list[str]:
    """Distinct and unsorted, of 6 to 14 letters. They share fewer prefixes than a language's words do."""
    random = np.random.default_rng()
    rows = random.integers(ord("a"), ord("z") + 1, (count * 101 // 100, 15), dtype=np.uint8)
    rows[np.arange(15) >= random.integers(6, 15, (len(rows), 1))] = ord(" ")
    return list(dict.fromkeys(rows.tobytes().decode().split()))[:count]


def costliest_list() -> bytes:
    """As many entries as are allowed, near the limit on letters, in no order.

    A letter outside Latin-1 makes every string take two bytes a letter.
    """
    stems = ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=5), MAX_DICTIONARY_ENTRIES - 1)]
    np.random.default_rng(1).shuffle(stems)
    # Each word's last stem letter and its ending are unshared. The rest of the allowance goes on a common start.
    start = "β" * (MAX_DICTIONARY_LETTERS // len(stems) - 4 - 3 * NEW_LETTER_WEIGHT - 1)
    return "\n".join(f"{start}{stem}xy" for stem in stems).encode()


def costliest_table() -> bytes:
    """As many rows as are allowed, near the limit on size. An emoji makes a definition take four bytes a letter."""
    words = costliest_list().decode().split()[: MAX_TABLE_ROWS - 1]
    rows = (f"{word}\t{number % 997}\t🙂 a word {word[-6:]}\n" for number, word in enumerate(words))
    return f"word\tcount\tdefinition\n{''.join(rows)}".encode()


def imported(api: httpx.Client, content: bytes) -> tuple[dict, float]:
    started = time.perf_counter()
    dictionary = api.post("dictionaries/", data={"name": "Words", "language": "en"}, files={"file": content}).json()
    while dictionary["status"] == "importing":
        time.sleep(max(0.02, (time.perf_counter() - started) / 50))
        dictionary = api.get(f"dictionaries/{dictionary['slug']}/").json()
    return dictionary, time.perf_counter() - started


def peak_memory(pid: int) -> str:
    """The most that the server's largest process has held since it started."""
    server = psutil.Process(pid)
    statuses = (Path(f"/proc/{each.pid}/status").read_text() for each in [server, *server.children(True)])
    return f"{max(int(re.search(r'VmHWM:[^0-9]*([0-9]+)', status)[1]) for status in statuses) / 1024:,.0f} MB"


def main() -> None:
    lists = {"ENABLE2K": Path(sys.argv[1]).read_text().split(), "Random words": random_words(LARGE)}
    rows = []
    with Site(WORDSITE_KEY_RATE="1000/second") as site:
        server = site.serve()
        api = httpx.Client(base_url=f"{server.url}/api/v1/", headers=site.authorization(), timeout=120)
        rows.append(["None yet", "", "", peak_memory(server.process.pid), ""])

        refused, seconds = imported(api, gzip.compress(b"word\n" * 2**21) * 1000)
        require_same("the archive's refusal", "100 MB" in refused["error"], True)
        rows.append(
            [
                "A gzip that unpacks to 10 GB",
                "refused",
                duration(seconds),
                peak_memory(server.process.pid),
                "",
            ]
        )

        for name, words in lists.items():
            before = set(site.data_folder.glob("tries/*.trie"))
            dictionary, seconds = imported(api, "\n".join(words).encode())
            require_same(f"{name}'s count", dictionary["word_count"], len(words))
            [compiled] = set(site.data_folder.glob("tries/*.trie")) - before
            lexicon = Lexicon.from_arrays(cached_arrays(compiled, dict))
            require_same(f"{name}'s words", all(word in lexicon for word in words[::1000]), True)
            [opening] = best_times(lambda path=compiled: Lexicon.from_arrays(cached_arrays(path, dict)))
            rows.append(
                [
                    name,
                    f"{len(words):,}",
                    duration(seconds),
                    peak_memory(server.process.pid),
                    duration(opening),
                ]
            )

        content = costliest_list()
        started = time.perf_counter()
        with ThreadPoolExecutor() as senders:
            outcomes = list(senders.map(partial(imported, api), [content, content + b"a", content + b"b"]))
        require_same("the costliest lists", {dictionary["status"] for dictionary, _ in outcomes}, {"ready"})
        took, peak = duration(time.perf_counter() - started), peak_memory(server.process.pid)
        rows.append(["The costliest list, three at once", f"{outcomes[0][0]['word_count']:,}", took, peak, ""])
    header = ["Upload", "Words", "Import", "Server's peak memory", "Opening the compiled file"]
    print_table("Dictionary imports", header, rows)


if __name__ == "__main__":
    main()
