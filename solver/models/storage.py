from django.db import models


class StorageTally(models.Model):
    """At least as many bytes as an account, a visitor or an address keeps. A missing row is counted again."""

    holder = models.CharField(max_length=100, primary_key=True)
    bytes = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return self.holder
