from django.db import models

from solver.models.job import Job


class Scan(Job):
    """A picture waiting to be read, and afterwards the puzzle that was in it."""

    payload_fields = ("image",)

    # In the database because workers share no disk with the web process.
    image = models.BinaryField()
    puzzle = models.JSONField(null=True, blank=True)
    doubtful = models.JSONField(default=list, blank=True)
