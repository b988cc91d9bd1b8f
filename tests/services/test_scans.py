import pytest

from solver.models import Owner, Scan, Status
from solver.services import scans
from solver.vision import ImageError
from tests.vision.drawing import draw_grid, draw_photo, encode


def test_a_picture_is_read_and_then_deleted(owner):
    scans.submit(Owner(owner), encode(draw_grid("pers/latg/sine/ters")))
    scan = Scan.objects.get()
    assert (scan.status, scan.puzzle["board"][0], scan.image) == (Status.DONE, list("pers"), b"")


def test_a_picture_with_no_puzzle_fails_with_the_cause_and_is_deleted(owner):
    scans.submit(Owner(owner), encode(draw_photo((600, 400))))
    scan = Scan.objects.get()
    assert (scan.status, scan.attempts, scan.image) == (Status.FAILED, 1, b"")
    assert "no puzzle" in scan.error.lower()


def test_a_file_that_is_no_picture_is_never_stored(owner):
    with pytest.raises(ImageError):
        scans.submit(Owner(owner), b"plain text")
    assert not Scan.objects.exists()
