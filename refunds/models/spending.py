from django.db import models
from django.utils import timezone

NANODOLLARS = 10**9
"""How many make a US dollar. Costs are integers, since SQLite would sum decimals as floats."""


class ModelCall(models.Model):
    """What one call to a language model used. Budgets are summed from these."""

    conversation = models.ForeignKey("Conversation", models.PROTECT, related_name="model_calls")
    model = models.CharField(max_length=200)
    tokens = models.PositiveBigIntegerField()
    nanodollars = models.PositiveBigIntegerField(null=True, help_text="Empty where the price is unknown.")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"{self.model}: {self.tokens} tokens"
