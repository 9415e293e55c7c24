"""What language models may spend beyond one turn."""

from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db.models import DateTimeField, Func, IntegerField, OuterRef, Subquery, UUIDField

from refunds.models import Conversation, ModelCall
from refunds.models.hours import midnight
from refunds.models.prepared import Given, Prepared, insert
from refunds.models.spending import NANODOLLARS

_today = ModelCall.objects.filter(created_at__gte=Given("midnight", DateTimeField))
_SCOPES = {
    "conversation": ModelCall.objects.filter(conversation=OuterRef("pk")),
    "customer_day": _today.filter(
        conversation__in=Conversation.objects.filter(customer=Given("customer", IntegerField))
    ),
    "shop_day": _today,
}
_AMOUNTS = ("tokens", "nanodollars")
_SPENT = Prepared(
    Conversation.objects.filter(pk=Given("id", UUIDField))
    .only("pk")
    .annotate(
        **{
            f"{scope}_{field}": Subquery(calls.order_by().values(total=Func(field, function="SUM")))
            for scope, calls in _SCOPES.items()
            for field in _AMOUNTS
        }
    )
)


def record_call(*, conversation_id: UUID, model: str, tokens: int, cost: Decimal | None) -> None:
    nanodollars = None if cost is None else round(cost * NANODOLLARS)
    insert([ModelCall(conversation_id=conversation_id, model=model, tokens=tokens, nanodollars=nanodollars)])


def spent_budget(conversation: Conversation) -> str | None:
    """The first budget that is used up, in words. A call with no known price counts only its tokens."""
    config = conversation.version.config
    spent: Any = _SPENT.first(id=conversation.pk, customer=conversation.customer_id, midnight=midnight())
    for scope in _SCOPES:
        used, cost = (getattr(spent, f"{scope}_{field}") or 0 for field in _AMOUNTS)
        if used >= (tokens := getattr(config, f"{scope}_tokens")):
            return f"{scope}_tokens: the budget of {tokens:,} tokens is used up."
        if cost >= (dollars := getattr(config, f"{scope}_cost")) * NANODOLLARS:
            return f"{scope}_cost: the budget of ${dollars.normalize():f} is used up."
    return None
