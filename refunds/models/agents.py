from decimal import Decimal
from functools import cached_property

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone
from pydantic import BaseModel, ConfigDict


class AgentConfig(BaseModel):
    """What a published version holds."""

    model_config = ConfigDict(frozen=True, from_attributes=True)

    name: str
    business: str
    tone: str
    greeting: str
    turn_model_calls: int
    turn_seconds: int
    turn_tokens: int
    turn_cost: Decimal
    errors_in_a_row: int


class Agent(models.Model):
    """The draft. Customers talk to its live version."""

    name = models.CharField(max_length=100, unique=True)
    is_default = models.BooleanField("default", default=False, editable=False)
    business = models.CharField(max_length=100, help_text="The shop's name, as customers know it.")
    tone = models.CharField(max_length=250, help_text="How a language model should sound.")
    greeting = models.TextField(max_length=1000)
    turn_model_calls = models.PositiveSmallIntegerField(
        "model calls a turn", default=10, validators=[MinValueValidator(1)]
    )
    turn_seconds = models.PositiveSmallIntegerField(
        "seconds a turn",
        default=60,
        validators=[MinValueValidator(1), MaxValueValidator(3600)],
        help_text="A model that runs on a CPU needs several minutes.",
    )
    turn_tokens = models.PositiveIntegerField(
        "tokens a turn", default=50_000, validators=[MinValueValidator(1)]
    )
    turn_cost = models.DecimalField(
        "US dollars a turn",
        max_digits=8,
        decimal_places=4,
        default=Decimal("0.10"),
        validators=[MinValueValidator(Decimal("0.0001"))],
    )
    errors_in_a_row = models.PositiveSmallIntegerField(
        "tool errors in a row", default=3, validators=[MinValueValidator(1)]
    )
    live = models.ForeignKey("AgentVersion", models.PROTECT, null=True, editable=False, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_default"], condition=Q(is_default=True), name="one_default_agent"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def draft(self) -> AgentConfig:
        return AgentConfig.model_validate(self)


class AgentVersion(models.Model):
    """A frozen draft. A conversation keeps the version that it began with."""

    agent = models.ForeignKey(Agent, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    snapshot = models.JSONField()
    published_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    published_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["agent", "number"], name="one_version_per_number")]

    def __str__(self) -> str:
        return f"{self.config.name}, version {self.number}"

    @cached_property
    def config(self) -> AgentConfig:
        return AgentConfig.model_validate(self.snapshot)
