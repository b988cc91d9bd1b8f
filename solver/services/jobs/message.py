from typing import NamedTuple

from solver.models import Job

TASK_NAME = "solver.run_job"
LOWEST_PRIORITY = 9


class Message(NamedTuple):
    """A note to a worker that a job is waiting. Losing or repeating one does no harm."""

    model: str
    id: str
    queue: str
    priority: int

    @classmethod
    def about(cls, job: Job) -> "Message":
        return cls(job._meta.label_lower, str(job.pk), job.queue, job.priority)
