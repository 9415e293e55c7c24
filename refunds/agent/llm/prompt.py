"""What a language model reads: a stable prefix, the case file, then the recent messages."""

import json
import re

from django.utils import timezone, translation

from agentcore import Assistant, System, User
from refunds.agent import datafiles
from refunds.agent.case_file import CaseFile
from refunds.agent.tool_results import OfferView, OrderView, moment
from refunds.models import Order, Refund, Ticket, contents
from refunds.models.event_contents import Message
from refunds.wording.policy import policy_in_words

REMEMBERED = 5
_ORDERS_IN_FULL = 3
_MAX_CASE_CHARACTERS = 8000


def prompt_for(case: CaseFile) -> list[System | User | Assistant]:
    config = case.conversation.version.config
    rules, facts = datafiles.text("prompt.md").format_map(config.model_dump()), facts_of(case)
    if config.remembers:
        facts |= {"earlier_tickets": _earlier_tickets(case), "earlier_refunds": earlier_refunds(case)}
    # Chat templates put the tools after the system message, so a case file in it would spoil their cache.
    case_file = User(as_data("case_file", facts), pinned=True)
    return [System(rules), case_file, *_history(case), User(_defused(case.text))]


@translation.override("en")
def facts_of(case: CaseFile) -> dict[str, object]:
    """What the records hold. The policy comes first, as it is the same from chat to chat."""
    said = " ".join(message.text for message in contents([*case.earlier, case.message], Message))
    named_first = sorted(case.orders, key=lambda order: order.number not in said)
    views = [OrderView.of(order).model_dump(exclude_none=True) for order in named_first[:_ORDERS_IN_FULL]]
    while len(json.dumps(views)) > _MAX_CASE_CHARACTERS:
        views.pop()
    facts = {
        "policies": _policies(case, named_first[: max(1, len(views))]),
        "orders": views,
        "other_orders": [_in_brief(order) for order in named_first[len(views) :]],
        "open_offers": [OfferView.of(offer).model_dump(exclude_none=True) for offer in case.offers],
        "channel": "e-mail: call hand_off if it is not about an order" if case.sent.is_unverified else "",
        "open_ticket": case.ticket and case.ticket.pk,
        "now": moment(timezone.now()),
    }
    return {name: fact for name, fact in facts.items() if fact or name == "orders"}


def as_data(tag: str, value: object) -> str:
    # With "<" escaped, no item's name can close the tag.
    data = json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f"<{tag}>{data}</{tag}>"


def earlier_refunds(case: CaseFile) -> list[dict[str, str]]:
    """The latest refunds from the customer's other conversations."""
    own = Refund.objects.filter(order__customer=case.conversation.customer_id).select_related("order")
    latest = own.exclude(conversation=case.conversation).order_by("-id")[:REMEMBERED]
    return [
        {
            "on": moment(refund.created_at),
            "order": refund.order.number,
            "amount": str(refund.money),
            "status": refund.status if refund.is_money else f"{refund.status}, as {refund.remedy}",
        }
        for refund in latest
    ]


def _earlier_tickets(case: CaseFile) -> list[dict[str, str]]:
    # A ticket with a key reports a fault or a flag, and is no hand-off.
    own = Ticket.objects.filter(customer=case.conversation.customer_id, key="")
    return [
        {
            "opened": moment(ticket.created_at),
            "reason": ticket.reason,
            "status": ticket.status,
            "about": ticket.summary[:200],
        }
        for ticket in own.exclude(conversation=case.conversation).order_by("-id")[:REMEMBERED]
    ]


def _policies(case: CaseFile, orders: list[Order]) -> list[dict[str, object]]:
    numbers: dict[str, list[str]] = {}
    for order in orders:
        words = policy_in_words(case.policies[order.number], order.currency)
        numbers.setdefault(" ".join(words.values()), []).append(order.number)
    return [{"rules": rules, "orders": some} for rules, some in numbers.items()]


def _in_brief(order: Order) -> str:
    return " ".join(filter(None, [order.number, order.merchant[:40], moment(order.placed_at)[:10]]))


def _defused(message: str) -> str:
    """Defuse any case_file tag, so that a customer cannot forge a case file."""
    return re.sub(r"<(?=\s*/?\s*case_file)", "‹", message, flags=re.I)


def _history(case: CaseFile) -> list[User | Assistant]:
    """Earlier turns as they were spoken. What their tools found is in the case file, and fresher there."""
    messages: list[User | Assistant] = []
    for message in contents(case.earlier, Message):
        if message.author == "customer":
            messages.append(User(_defused(message.text)))
        elif messages:
            prefix = "(A member of staff wrote:) " if message.author == "staff" else ""
            messages.append(Assistant(prefix + message.text))
    return messages
