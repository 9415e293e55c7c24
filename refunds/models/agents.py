from decimal import Decimal
from functools import cached_property
from typing import Any

from django.conf import global_settings, settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q, UniqueConstraint
from django.utils import timezone
from pydantic import ConfigDict, model_validator

from refunds.models.capabilities import Capability
from refunds.models.language_models import ModelConfig
from refunds.models.validators import POSITIVE, validate_hours
from refunds.rules.stored import Stored

CALL_SECONDS, TURN_SECONDS = 20, 60
SHIPPED_LANGUAGES = ("en", "es", "de", "fr", "pt")


def shipped_languages() -> list[str]:
    return list(SHIPPED_LANGUAGES)


def _dollars(name: str, default: str) -> "models.DecimalField[Decimal, Decimal]":
    least = [MinValueValidator(Decimal("0.0001"))]
    return models.DecimalField(
        name, max_digits=10, decimal_places=4, default=Decimal(default), validators=least
    )


class AgentConfig(Stored):
    """What a published version holds."""

    model_config = ConfigDict(frozen=True, from_attributes=True)

    name: str
    business: str
    tone: str
    language: str
    greeting: str
    models: tuple[ModelConfig, ...]
    capabilities: dict[str, str]
    """The digest of each one's revision, by its name."""
    has_live_staff: bool
    staff_hours: str
    uses_built_in_brain: bool
    remembers: bool
    turn_model_calls: int
    turn_seconds: int
    errors_in_a_row: int
    context_tokens: int
    turn_tokens: int
    turn_cost: Decimal
    conversation_tokens: int
    conversation_cost: Decimal
    customer_day_tokens: int
    customer_day_cost: Decimal
    shop_day_tokens: int
    shop_day_cost: Decimal
    # Versions that the first release published lack these.
    call_seconds: int
    uses_own_words: bool = True
    other_languages: tuple[str, ...] = SHIPPED_LANGUAGES

    @model_validator(mode="before")
    @classmethod
    def _with_call_seconds(cls, snapshot: Any) -> Any:
        """Fill in `call_seconds` for an older snapshot. Long turns mean a slow model, so long calls."""
        if not isinstance(snapshot, dict) or "call_seconds" in snapshot:
            return snapshot
        turn_seconds = snapshot["turn_seconds"]
        return snapshot | {"call_seconds": turn_seconds if turn_seconds > TURN_SECONDS else CALL_SECONDS}


class Agent(models.Model):
    """An agent's editable draft. Customers talk to its live version."""

    slug = models.SlugField(
        "id", unique=True, editable=False, help_text="The widget and the API name the agent by this."
    )
    name = models.CharField(max_length=100, help_text="What it calls itself.")
    is_default = models.BooleanField("default", default=False, editable=False)
    is_archived = models.BooleanField(default=False, editable=False)
    business = models.CharField(max_length=100, help_text="The shop's name, as customers know it.")
    tone = models.CharField(max_length=250, help_text="How a language model should sound.")
    language = models.CharField(
        max_length=10,
        default="en",
        choices=global_settings.LANGUAGES,
        help_text="The one that a chat starts in, unless the page or the API names another.",
    )
    other_languages = models.JSONField(
        "languages that it may switch to",
        default=shipped_languages,
        blank=True,
        help_text="When a customer clearly writes in one of these, the chat goes on in it.",
    )
    greeting = models.TextField(max_length=1000)
    uses_built_in_brain = models.BooleanField(
        "use the built-in brain beside the models",
        default=True,
        help_text="It answers stock requests, and takes over when the models fail. Otherwise a person does.",
    )
    uses_own_words = models.BooleanField(
        "show the model's own words",
        default=True,
        help_text="They get a second look first. When off, customers read only templates and articles.",
    )
    remembers = models.BooleanField(
        "remember customers",
        default=False,
        help_text="Show the model the customer's earlier tickets and refunds.",
    )
    capabilities = models.ManyToManyField(Capability, blank=True, related_name="agents")
    has_live_staff = models.BooleanField(
        "human service",
        default=True,
        help_text="When off, a hand-off leaves a ticket and promises no live reply.",
    )
    staff_hours = models.CharField(
        "working hours",
        max_length=250,
        blank=True,
        validators=[validate_hours],
        help_text="Such as Mon-Fri 09:00-17:00, Sat 10:00-14:00. Empty means any time.",
    )
    turn_model_calls = models.PositiveSmallIntegerField("model calls a turn", default=10, validators=POSITIVE)
    turn_seconds = models.PositiveSmallIntegerField(
        "seconds a turn",
        default=TURN_SECONDS,
        validators=[MinValueValidator(1), MaxValueValidator(3600)],
        help_text="A model that runs on a CPU needs several minutes.",
    )
    call_seconds = models.PositiveSmallIntegerField(
        "seconds a call",
        default=CALL_SECONDS,
        validators=[MinValueValidator(1), MaxValueValidator(3600)],
        help_text="A model that takes longer is left alone for a minute. Raise this too for a slow one.",
    )
    errors_in_a_row = models.PositiveSmallIntegerField("tool errors in a row", default=3, validators=POSITIVE)
    context_tokens = models.PositiveIntegerField(
        "tokens of history", default=8_000, validators=POSITIVE, help_text="Older messages are left out."
    )
    turn_tokens = models.PositiveIntegerField("tokens a turn", default=50_000, validators=POSITIVE)
    turn_cost = _dollars("US dollars a turn", "0.10")
    conversation_tokens = models.PositiveIntegerField(
        "tokens a conversation", default=200_000, validators=POSITIVE
    )
    conversation_cost = _dollars("US dollars a conversation", "0.50")
    customer_day_tokens = models.PositiveIntegerField(
        "tokens a customer a day", default=400_000, validators=POSITIVE
    )
    customer_day_cost = _dollars("US dollars a customer a day", "1.00")
    shop_day_tokens = models.PositiveIntegerField("tokens a day", default=20_000_000, validators=POSITIVE)
    shop_day_cost = _dollars("US dollars a day", "25.00")
    live = models.ForeignKey("AgentVersion", models.PROTECT, null=True, editable=False, related_name="+")

    class Meta:
        constraints = [
            UniqueConstraint(fields=["is_default"], condition=Q(is_default=True), name="one_default_agent")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def draft(self) -> AgentConfig:
        revisions = {capability.name: capability.revision_id for capability in self.capabilities.all()}
        related = {"models": list(self.language_models.all()), "capabilities": revisions}
        own = {name: getattr(self, name) for name in AgentConfig.model_fields.keys() - related}
        return AgentConfig.model_validate(own | related, from_attributes=True)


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
        constraints = [UniqueConstraint(fields=["agent", "number"], name="one_version_per_number")]

    def __str__(self) -> str:
        return f"{self.config.name}, version {self.number}"

    @cached_property
    def config(self) -> AgentConfig:
        return AgentConfig.model_validate(self.snapshot)
