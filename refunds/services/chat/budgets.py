"""What language models may spend beyond one turn."""

from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db.models import Q, Sum

from refunds.models import Conversation, ModelCall
from refunds.models.hours import midnight
from refunds.models.spending import NANODOLLARS


def record_call(*, conversation_id: UUID, model: str, tokens: int, cost: Decimal | None) -> None:
    nanodollars = None if cost is None else round(cost * NANODOLLARS)
    ModelCall.objects.create(
        conversation_id=conversation_id, model=model, tokens=tokens, nanodollars=nanodollars
    )


def spent_budget(conversation: Conversation) -> str | None:
    """The first budget that is used up, in words. A call with no known price counts only its tokens."""
    config = conversation.version.config
    start = midnight()
    today = ModelCall.objects.filter(created_at__gte=start)
    own = ModelCall.objects.filter(conversation__customer=conversation.customer_id)
    own = own.filter(Q(conversation=conversation) | Q(created_at__gte=start))
    calls = own.values_list("conversation", "created_at", "tokens", "nanodollars", named=True)
    shop = today.aggregate(used=Sum("tokens"), cost=Sum("nanodollars"))
    usage = {
        "conversation": _totals([call for call in calls if call.conversation == conversation.pk]),
        "customer_day": _totals([call for call in calls if call.created_at >= start]),
        "shop_day": (shop["used"] or 0, shop["cost"] or 0),
    }
    for scope, (used, cost) in usage.items():
        if used >= (tokens := getattr(config, f"{scope}_tokens")):
            return f"{scope}_tokens: the budget of {tokens:,} tokens is used up."
        if cost >= (dollars := getattr(config, f"{scope}_cost")) * NANODOLLARS:
            return f"{scope}_cost: the budget of ${dollars.normalize():f} is used up."
    return None


def _totals(calls: list[Any]) -> tuple[int, int]:
    return sum(call.tokens for call in calls), sum(call.nanodollars or 0 for call in calls)
