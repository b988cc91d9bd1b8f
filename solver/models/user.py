from django.contrib.auth.models import AbstractUser
from django.db import models

from solver.models.rates import validate_rate


class User(AbstractUser):
    api_rate = models.CharField(
        "API rate",
        max_length=100,
        blank=True,
        validators=[validate_rate],
        help_text="Calls over all of the account's keys, such as 6000/minute. Empty for the site's default.",
    )
    batch_rate = models.CharField(
        max_length=100,
        blank=True,
        validators=[validate_rate],
        help_text="Puzzles sent in batches, such as 1000000/hour. Empty for the site's default.",
    )
    storage_mb = models.PositiveIntegerField(
        "storage, in MB",
        null=True,
        blank=True,
        help_text="Room for saved puzzles and batches. Empty for the site's default.",
    )
