import pytest

from solver.models import Owner, Scan
from solver.services import jobs


@pytest.fixture
def new_job(db, held_jobs):
    """Queues a job for a test to run with a handler of its own."""
    return lambda visitor="visitor": jobs.enqueue(Scan(**Owner(visitor=visitor).fields, image=b"payload"))
