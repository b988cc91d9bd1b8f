from django.db import models


class Metric(models.Model):
    """One running total for Prometheus, over every server and worker of the site."""

    series = models.CharField(max_length=300, primary_key=True, help_text="JSON: the name, the part and the labels.")
    total = models.FloatField(default=0)

    def __str__(self) -> str:
        return self.series
