from django.core.validators import RegexValidator
from django.db import models

TOOL_NAME = RegexValidator(
    r"^[a-z][a-z0-9_]*\Z", "Use small letters, digits and underscores, as in opening_hours."
)


class Revision(models.Model):
    """A capability as it once was saved. It never changes, so a version can refer to it."""

    digest = models.CharField(max_length=64, primary_key=True)
    kind = models.CharField(max_length=30)
    content = models.JSONField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.digest[:8]


class Capability(models.Model):
    """The draft of something that agents can be given."""

    name = models.CharField(max_length=30, unique=True, validators=[TOOL_NAME])
    kind = models.CharField(max_length=30)
    description = models.CharField(max_length=300)
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["name"]
        verbose_name_plural = "capabilities"

    def __str__(self) -> str:
        return self.name
