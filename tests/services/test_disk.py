import shutil
from pathlib import Path

import pytest
from django.db import connection

from solver.engine import parse_puzzle
from solver.models import Owner, Puzzle
from solver.services import disk, puzzles
from tests.support.api import CAT, problem

MB = 2**20


class Disk:
    """A disk of 100 MB, on which the reserve takes real room."""

    def __init__(self, reserve):
        self.reserve, self.taken_by_others = reserve, 0

    def usage(self, folder):
        used = self.taken_by_others + (self.reserve.stat().st_size if self.reserve.exists() else 0)
        return self.real_usage(folder)._replace(total=100 * MB, free=100 * MB - used)

    real_usage = staticmethod(shutil.disk_usage)


@pytest.fixture
def small_disk(db, settings, monkeypatch):
    small = Disk(Path(f"{settings.DATABASES['default']['NAME']}.reserve"))
    monkeypatch.setattr(shutil, "disk_usage", small.usage)
    small.reserve.unlink(missing_ok=True)
    yield small
    small.reserve.unlink(missing_ok=True)


def fill(small_disk):
    """As the database meets it. PostgreSQL has a disk of its own, so a trigger reports that one as full."""
    if connection.vendor == "sqlite":
        disk.keep_reserve()
        assert small_disk.reserve.stat().st_size == 10 * MB
        small_disk.taken_by_others = 90 * MB
        return
    with connection.cursor() as cursor:
        cursor.execute(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';"
            "CREATE TRIGGER no_room BEFORE INSERT ON solver_puzzle FOR EACH ROW EXECUTE FUNCTION no_room()"
        )


def test_on_a_full_disk_saving_is_refused_with_the_cause_and_the_rest_works(
    small_disk, owner, owner_api, owner_client, monkeypatch
):
    monkeypatch.setattr(disk, "_full_until", 0.0)
    kept = puzzles.submit(Owner(owner), parse_puzzle(CAT))
    assert owner_client.get("/healthz").json()["status"] == "ok"
    fill(small_disk)

    assert "disk is full" in problem(owner_api.post("puzzles/", json=CAT), 503)["detail"]
    owner_client.raise_request_exception = False
    page = owner_client.post("/solve/boggle/", {"board": "cats/ores/tine/lamp"})
    assert (page.status_code, "disk is full" in page.text) == (503, True)
    assert owner_client.get("/healthz").json() == {"status": "degraded", "database": "ok", "disk": "full"}
    assert not small_disk.reserve.exists()
    assert owner_api.post("solve/", json=CAT).status_code == 200
    assert owner_api.delete(f"puzzles/{kept.pk}/").status_code == 204
    assert not Puzzle.objects.exists()

    small_disk.taken_by_others, disk._full_until = 0, 0.0
    assert owner_client.get("/healthz").json()["status"] == "ok"
    assert small_disk.reserve.exists() == (connection.vendor == "sqlite")
