"""A partner's view of a real site: stored puzzles through the API."""

import httpx

from tests.support.processes import PATIENCE_SECONDS, wait_until

UNLIMITED = {"WORDSITE_KEY_RATE": "1000000/minute"}


class Partner:
    def __init__(self, site, server, username="owner"):
        self.http = httpx.Client(
            base_url=f"{server.url}/api/v1/",
            headers=site.authorization(username),
            timeout=PATIENCE_SECONDS,
            limits=httpx.Limits(max_keepalive_connections=0),  # the tests kill servers
            trust_env=False,
        )

    def post(self, letters, wait=0, **fields):
        puzzle = {"kind": "scramble", "letters": letters, **fields}
        return self.http.post("puzzles/", json=puzzle, headers={"Prefer": f"wait={wait}"})

    def submit(self, letters, **fields):
        """The id of a new stored scramble."""
        return self.post(letters, **fields).raise_for_status().json()["id"]

    def get(self, puzzle_id):
        return self.http.get(f"puzzles/{puzzle_id}/").raise_for_status().json()

    def statuses(self, ids):
        return [self.get(puzzle_id)["status"] for puzzle_id in ids]

    def outcome(self, puzzle_id):
        """The puzzle, once it is solved or has failed."""
        wait_until(lambda: self.get(puzzle_id)["status"] in ("solved", "failed"), f"puzzle {puzzle_id}")
        return self.get(puzzle_id)
