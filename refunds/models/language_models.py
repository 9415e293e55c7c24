from decimal import Decimal

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from pydantic import ConfigDict

from refunds.models.validators import POSITIVE, validate_secret
from refunds.rules.stored import Stored


class ModelConfig(Stored):
    """A language model. It names its key's secret, and never holds the key."""

    model_config = ConfigDict(frozen=True, from_attributes=True)

    name: str
    job: str = "answer"
    base_url: str = ""
    secret: str = ""
    api: str = "auto"
    reasoning_effort: str = ""
    temperature: float | None = None
    max_output_tokens: int | None = None
    input_price: Decimal | None = None
    output_price: Decimal | None = None


class LanguageModel(models.Model):
    class Api(models.TextChoices):
        AUTO = "auto", "Chat Completions, unless the provider asks for Responses"
        CHAT = "chat", "Chat Completions"
        RESPONSES = "responses", "Responses"

    class Job(models.TextChoices):
        ANSWER = "answer", "Answer customers"
        SECOND_LOOK = "second_look", "Check the replies, in place of the model that wrote them"
        PHOTOS = "photos", "Look at claims' photos (the model must take images)"

    agent = models.ForeignKey("Agent", models.CASCADE, related_name="language_models")
    position = models.PositiveSmallIntegerField(default=1, help_text="The lowest is tried first.")
    name = models.CharField(max_length=200, help_text="As the provider names it.")
    job = models.CharField(
        max_length=20,
        choices=Job,
        default=Job.ANSWER,
        blank=True,
        help_text="List a model once for each job that it does.",
    )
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
        self.job = self.job or self.Job.ANSWER
        if (self.input_price is None) != (self.output_price is None):
            raise ValidationError({"output_price": "Give both prices, or neither."})
