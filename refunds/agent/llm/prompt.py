"""What a language model reads: a stable prefix, the case file, then the recent messages."""

import json
import re

from django.utils import timezone

from agentcore import Assistant, Message, System, User
from refunds.agent import datafiles
from refunds.agent.case_file import CaseFile
from refunds.agent.views import OrderView, moment
from refunds.models import Event, Refund, Ticket

REMEMBERED = 5
_ORDERS_IN_FULL = 3
_MAX_CASE_CHARACTERS = 8000


def prompt_for(case: CaseFile) -> list[Message]:
    rules = datafiles.text("prompt.md").format_map(case.conversation.version.config.model_dump())
    # Chat templates put the tools after the system message, so a case file in it would spoil their cache.
    return [System(rules), User(_case_file(case), pinned=True), *_history(case), User(_as_text(case.text))]


def _case_file(case: CaseFile) -> str:
    said = " ".join(
        event.data["text"] for event in (*case.earlier, case.message) if event.type == Event.Type.MESSAGE
    )
    named_first = sorted(case.orders, key=lambda order: order.number not in said)
    views = [OrderView.of(order).model_dump(exclude_none=True) for order in named_first[:_ORDERS_IN_FULL]]
    while len(json.dumps(views)) > _MAX_CASE_CHARACTERS:
        views.pop()
    facts = {
        "orders": views,
        "other_orders": [order.number for order in named_first[len(views) :]],
        "open_offers": [{"order": offer.order.number, "amount": str(offer.money)} for offer in case.offers],
        "open_ticket": case.ticket and case.ticket.pk,
        **(_memory(case) if case.conversation.version.config.remembers else {}),
        "now": moment(timezone.now()),
    }
    shown = {name: fact for name, fact in facts.items() if fact or name == "orders"}
    # With "<" escaped, no item's name can close the tag.
    data = json.dumps(shown, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f"<case_file>{data}</case_file>"


def _memory(case: CaseFile) -> dict[str, list[dict[str, str]]]:
    """What the records hold from the customer's other conversations."""
    customer, this = case.conversation.customer_id, case.conversation
    tickets = Ticket.objects.filter(customer=customer, key="").exclude(conversation=this)
    refunds = (
        Refund.objects.filter(order__customer=customer).exclude(conversation=this).select_related("order")
    )
    return {
        "earlier_tickets": [
            {
                "opened": moment(one.created_at),
                "reason": one.reason,
                "status": one.status,
                "about": one.summary[:200],
            }
            for one in tickets.order_by("-id")[:REMEMBERED]
        ],
        "earlier_refunds": [
            {
                "on": moment(one.created_at),
                "order": one.order.number,
                "amount": str(one.money),
                "status": one.status,
            }
            for one in refunds.order_by("-id")[:REMEMBERED]
        ],
    }


def _as_text(message: str) -> str:
    """A customer cannot write a case file of their own."""
    return re.sub(r"<(?=\s*/?\s*case_file)", "‹", message, flags=re.I)


def _history(case: CaseFile) -> list[User | Assistant]:
    """Earlier turns as they were spoken. What their tools found is in the case file, and fresher there."""
    messages: list[User | Assistant] = []
    for event in case.earlier:
        if event.type != Event.Type.MESSAGE:
            continue
        author, text = event.data["author"], event.data["text"]
        if author == "customer":
            messages.append(User(_as_text(text)))
        elif messages:
            text = f"(A member of staff wrote:) {text}" if author == "staff" else text
            messages.append(Assistant(text))
    return messages
