from django.db import models
from django.utils import timezone


class ApiKey(models.Model):
    name = models.CharField(max_length=100)
    prefix = models.CharField("starts with", max_length=12)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "API key"

    def __str__(self) -> str:
        return f"API key {self.name}"
