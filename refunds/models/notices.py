from django.db import models
from django.utils import timezone


class Notice(models.Model):
    """A fault in the set-up, shown across the admin until it is mended."""

    key = models.CharField(max_length=250, unique=True)
    text = models.TextField()
    since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text
