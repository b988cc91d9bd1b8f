from datetime import timedelta

import pytest
from django.utils import timezone

from solver.models import Scan, Status
from solver.services import jobs
from solver.services.jobs import sweeping
from solver.services.jobs.transport import ThreadTransport

PAST = timezone.now() - timedelta(hours=1)
FUTURE = timezone.now() + timedelta(days=1)


@pytest.fixture
def swept(held_jobs):
    """Sweeps, and returns the ids that it published."""

    def sweep():
        held_jobs.messages.clear()
        jobs.sweep()
        return [message.id for message in held_jobs.messages]

    return sweep


def test_a_job_whose_message_was_lost_is_published_again(new_job, swept):
    job = new_job()
    Scan.objects.update(due_at=PAST)
    assert swept() == [str(job.pk)]
    assert Scan.objects.get().due_at > PAST


@pytest.mark.parametrize("status", [Status.QUEUED, Status.RUNNING])
def test_a_job_that_is_not_yet_due_is_left_alone(new_job, swept, status):
    new_job()
    Scan.objects.update(status=status, due_at=FUTURE)
    assert swept() == []
    assert Scan.objects.get().status == status


def test_a_backlog_breeds_no_messages(new_job, held_jobs, swept, monkeypatch):
    new_job(), new_job()
    backlog = ThreadTransport()
    backlog.publish(held_jobs.messages)
    monkeypatch.setattr(sweeping, "transport", lambda: backlog)
    Scan.objects.update(due_at=PAST)
    assert swept() == []


def test_a_job_whose_lease_ran_out_is_queued_again(new_job, swept):
    job = new_job()
    Scan.objects.update(status=Status.RUNNING, attempts=2, due_at=PAST)
    assert swept() == [str(job.pk)]
    assert Scan.objects.values_list("status", "attempts").get() == (Status.QUEUED, 2)


def test_the_third_lost_lease_fails_the_job_and_deletes_its_payload(new_job, swept):
    new_job()
    Scan.objects.update(status=Status.RUNNING, attempts=3, due_at=PAST)
    assert swept() == []
    assert Scan.objects.values_list("status", "image").get() == (Status.FAILED, b"")


def test_a_process_does_not_take_a_job_from_itself(new_job, swept):
    def late_renewal(job):
        Scan.objects.update(due_at=PAST)
        swept()
        with jobs.finishing(job):
            pass

    jobs.run(Scan, str(new_job().pk), late_renewal)
    assert Scan.objects.get().status == Status.DONE
