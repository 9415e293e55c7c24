"""What language models may spend beyond one turn."""

from decimal import Decimal
from uuid import UUID

from django.db.models import Q, Sum
from django.utils import timezone

from refunds.models import Conversation, ModelCall
from refunds.models.spending import NANODOLLARS


def record_call(*, conversation_id: UUID, model: str, tokens: int, cost: Decimal | None) -> None:
    nanodollars = None if cost is None else round(cost * NANODOLLARS)
    ModelCall.objects.create(
        conversation_id=conversation_id, model=model, tokens=tokens, nanodollars=nanodollars
    )


def spent_budget(conversation: Conversation) -> str | None:
    """The first budget that is used up, in words. A call with no known price counts only its tokens."""
    config = conversation.version.config
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    scopes = {
        "conversation": Q(conversation=conversation),
        "customer_day": Q(created_at__gte=midnight, conversation__customer=conversation.customer_id),
        "shop_day": Q(created_at__gte=midnight),
    }
    for scope, calls in scopes.items():
        used = ModelCall.objects.filter(calls).aggregate(used_tokens=Sum("tokens"), cost=Sum("nanodollars"))
        if (used["used_tokens"] or 0) >= (tokens := getattr(config, f"{scope}_tokens")):
            return f"{scope}_tokens: the budget of {tokens:,} tokens is used up."
        if (used["cost"] or 0) >= (dollars := getattr(config, f"{scope}_cost")) * NANODOLLARS:
            return f"{scope}_cost: the budget of ${dollars.normalize():f} is used up."
    return None
