import pytest

from benchmarks.pictures import judge, labelled
from tests.support.real_data import REAL_DATA

PICTURES = labelled(REAL_DATA / "images") + labelled(REAL_DATA / "more-images")


@pytest.mark.parametrize(("label", "file"), PICTURES, ids=[f"{file.parent.name}/{file.name}" for _, file in PICTURES])
def test_a_real_picture_is_read_exactly(label, file):
    assert judge(label, file.read_bytes()).fault == ""
