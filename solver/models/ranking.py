from django.db import models

from solver.models.job import JobWithSpec


class Ranking(JobWithSpec):
    """The job of scoring the answers to a puzzle that is open on a page, and not saved."""

    evidence = models.TextField(help_text="The puzzle's clue or photos.")
    scores = models.JSONField(default=dict, blank=True, help_text="By answer. Empty if no model could give any.")
