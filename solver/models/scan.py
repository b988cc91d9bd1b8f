from django.db import models

from solver.models.job import Job, Status


class Scan(Job):
    """A picture waiting to be read, and afterwards the puzzle that was in it."""

    payload_fields = ("image",)

    # In the database because workers share no disk with the web process.
    image = models.BinaryField()
    puzzle = models.JSONField(null=True, blank=True)
    doubtful = models.JSONField(default=list, blank=True)

    @property
    def status_name(self) -> str:
        return "solved" if self.status == Status.DONE else self.status
