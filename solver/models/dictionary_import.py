from django.db import models

from solver.models.dictionary import Dictionary, DictionaryVersion
from solver.models.job import Job


class Stage(models.IntegerChoices):
    WAITING = 0, "Waiting for its turn"
    READING = 1, "Reading the words"
    COMPILING = 2, "Ranking and indexing the words"
    SAVING = 3, "Saving"


class DictionaryImport(Job):
    """The job that makes a dictionary's next version: from an upload, or else from a version and changes."""

    payload_fields = ("upload",)

    dictionary = models.ForeignKey(Dictionary, models.CASCADE, related_name="imports")
    # In the database because workers share no disk with the web process.
    upload = models.BinaryField()
    upload_size = models.PositiveBigIntegerField(default=0)
    filename = models.CharField(max_length=200, blank=True)
    language = models.CharField(max_length=10, blank=True, help_text="Of the upload.")
    layout = models.CharField(max_length=20, blank=True, help_text="Of the upload, if the owner gave it.")
    column = models.CharField(max_length=100, blank=True, help_text="The name or number of the words' column.")
    readings = models.JSONField(
        default=list, blank=True, help_text="The ways to read an ambiguous upload, which is kept until one is chosen."
    )
    base = models.ForeignKey(DictionaryVersion, models.SET_NULL, null=True, blank=True, related_name="+")
    changes = models.JSONField(default=dict, blank=True, help_text="The words to `add` and to `remove`.")
    note = models.CharField(max_length=200, help_text="What the new version will say of its origin.")
    stage = models.PositiveSmallIntegerField(choices=Stage, default=Stage.WAITING)
