from django.db import models

from solver.models.job import Job


class Scan(Job):
    """A picture waiting to be read, and afterwards the puzzle that was in it."""

    payload_fields = ("image",)

    # In the database because workers share no disk with the web process.
    image = models.BinaryField()
    dictionary = models.CharField(max_length=80, blank=True, help_text="The slug to put in the puzzle, if any.")
    language = models.CharField(
        max_length=10, blank=True, help_text="That dictionary's, which says what a tile can be."
    )
    puzzle = models.JSONField(null=True, blank=True)
    doubtful = models.JSONField(default=list, blank=True)
    other_games = models.JSONField(default=list, blank=True)
