from django.db import models
from django.utils import timezone


class Withdrawal(models.Model):
    """A consumer's notice that they withdraw from a contract, as they gave it on the public page."""

    key = models.UUIDField(unique=True, help_text="Lets a form that is sent twice record one notice.")
    name = models.CharField(max_length=250)
    contract = models.CharField(max_length=250)
    email = models.CharField("e-mail address", max_length=250)
    items = models.TextField(blank=True, help_text="Empty means the whole order.")
    language = models.CharField(max_length=10)
    received_at = models.DateTimeField(default=timezone.now, db_index=True)
    is_acknowledged = models.BooleanField("acknowledged by e-mail", default=False)
    customer = models.ForeignKey(
        "Customer",
        models.PROTECT,
        null=True,
        related_name="withdrawals",
        help_text="Empty until the worker has taken it up.",
    )
    refund = models.ForeignKey("Refund", models.PROTECT, null=True, related_name="+")
    ticket = models.ForeignKey("Ticket", models.PROTECT, null=True, related_name="+")

    class Meta:
        default_permissions = ()
        verbose_name = "notice of withdrawal"
        verbose_name_plural = "notices of withdrawal"

    def __str__(self) -> str:
        return f"Notice {self.pk}"
