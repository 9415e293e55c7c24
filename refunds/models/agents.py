import re
from decimal import Decimal
from functools import cached_property

from django.conf import global_settings, settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone
from pydantic import BaseModel, ConfigDict

from refunds.models.capabilities import Capability
from refunds.rules.hours import read_hours

POSITIVE = [MinValueValidator(1)]


def validate_hours(text: str) -> None:
    try:
        read_hours(text)
    except ValueError as error:
        raise ValidationError(str(error)) from None


def validate_secret(name: str) -> None:
    """Whoever names a secret chooses where it is sent, so the shop's own signing keys are out of reach."""
    if not re.fullmatch(r"[A-Z][A-Z0-9_]*", name):
        raise ValidationError("Give the secret's name in capitals, not the key.")
    if name in ("WIDGET", "SHOP"):
        raise ValidationError("That secret is Makegood's own, and is sent nowhere.")
    if name not in settings.SECRETS:
        raise ValidationError(f"There is no such secret: MAKEGOOD_SECRET_{name} is not set.")


def _dollars(name: str, default: str) -> "models.DecimalField[Decimal, Decimal]":
    least = [MinValueValidator(Decimal("0.0001"))]
    return models.DecimalField(
        name, max_digits=10, decimal_places=4, default=Decimal(default), validators=least
    )


class ModelConfig(BaseModel):
    """A language model. It names its key's secret, and never holds the key."""

    model_config = ConfigDict(frozen=True, from_attributes=True)

    name: str
    base_url: str = ""
    secret: str = ""
    api: str = "auto"
    reasoning_effort: str = ""
    temperature: float | None = None
    max_output_tokens: int | None = None
    input_price: Decimal | None = None
    output_price: Decimal | None = None


class AgentConfig(BaseModel):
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


class Agent(models.Model):
    """The draft. Customers talk to its live version."""

    slug = models.SlugField(
        "id", unique=True, editable=False, help_text="The widget and the API name the agent by this."
    )
    name = models.CharField(max_length=100, help_text="What it calls itself.")
    is_default = models.BooleanField("default", default=False, editable=False)
    business = models.CharField(max_length=100, help_text="The shop's name, as customers know it.")
    tone = models.CharField(max_length=250, help_text="How a language model should sound.")
    language = models.CharField(
        max_length=10,
        default="en",
        choices=global_settings.LANGUAGES,
        help_text="Of the widget and the reply templates, once you have translated them.",
    )
    greeting = models.TextField(max_length=1000)
    uses_built_in_brain = models.BooleanField(
        "use the built-in brain beside the models",
        default=True,
        help_text="It answers stock requests, and takes over when the models fail. Otherwise a person does.",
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
        default=60,
        validators=[MinValueValidator(1), MaxValueValidator(3600)],
        help_text="A model that runs on a CPU needs several minutes.",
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
            models.UniqueConstraint(
                fields=["is_default"], condition=Q(is_default=True), name="one_default_agent"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def draft(self) -> AgentConfig:
        related = {
            "models": list(self.language_models.all()),
            "capabilities": {one.name: one.revision_id for one in self.capabilities.all()},
        }
        own = {name: getattr(self, name) for name in AgentConfig.model_fields.keys() - related}
        return AgentConfig.model_validate(own | related, from_attributes=True)


class LanguageModel(models.Model):
    class Api(models.TextChoices):
        AUTO = "auto", "Chat Completions, unless the provider asks for Responses"
        CHAT = "chat", "Chat Completions"
        RESPONSES = "responses", "Responses"

    agent = models.ForeignKey(Agent, models.CASCADE, related_name="language_models")
    position = models.PositiveSmallIntegerField(default=1, help_text="The lowest is tried first.")
    name = models.CharField(max_length=200, help_text="As the provider names it.")
    base_url = models.CharField(
        "address",
        max_length=500,
        blank=True,
        validators=[
            RegexValidator(
                r"^https?://[^\s/@]+(/[^\s?]*)?\Z", "Give an http or https address with no key in it."
            )
        ],
        help_text="Such as https://openrouter.ai/api/v1. Empty means OPENAI_BASE_URL, or else OpenAI.",
    )
    secret = models.CharField(
        "key's secret",
        max_length=60,
        blank=True,
        validators=[validate_secret],
        help_text="ROUTER reads MAKEGOOD_SECRET_ROUTER. With no address, empty means OPENAI_API_KEY.",
    )
    api = models.CharField("API", max_length=20, choices=Api, default=Api.AUTO)
    reasoning_effort = models.CharField(max_length=20, blank=True, help_text="Such as none or low.")
    temperature = models.FloatField(
        null=True, blank=True, validators=[MinValueValidator(0), MaxValueValidator(2)]
    )
    max_output_tokens = models.PositiveIntegerField(
        "output tokens a call", null=True, blank=True, validators=POSITIVE
    )
    input_price = models.DecimalField(
        max_digits=10,
        decimal_places=4,
        null=True,
        blank=True,
        validators=[MinValueValidator(0)],
        help_text="US dollars for a million tokens. Empty means the published price, if there is one.",
    )
    output_price = models.DecimalField(
        max_digits=10, decimal_places=4, null=True, blank=True, validators=[MinValueValidator(0)]
    )

    class Meta:
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if (self.input_price is None) != (self.output_price is None):
            raise ValidationError({"output_price": "Give both prices, or neither."})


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
