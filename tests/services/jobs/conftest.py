import pytest

from solver.models import Owner, Scan
from solver.services import jobs


@pytest.fixture
def new_job(db, held_jobs):
    """Queues a job for a test to run with a handler of its own."""

    def make(visitor="visitor", address=None):
        return jobs.enqueue(Scan(**Owner(visitor=visitor, address=address or visitor).fields, image=b"payload"))

    return make
