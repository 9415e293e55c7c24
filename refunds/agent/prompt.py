"""What a language model reads: a stable prefix, the case file, then the recent messages."""

import json

from django.utils import timezone

from agentcore import Assistant, Message, System, User
from refunds.agent import datafiles
from refunds.agent.case_file import CaseFile
from refunds.agent.views import OrderView, moment
from refunds.models import Event

_ORDERS_IN_FULL = 3
_MAX_CASE_CHARACTERS = 8000


def prompt_for(case: CaseFile) -> list[Message]:
    rules = datafiles.text("prompt.md").format_map(case.conversation.version.config.model_dump())
    first, *rest = [*_history(case), User(case.text)]
    # Chat templates put the tools after the system message, so a case file in it would spoil their cache.
    return [System(rules), User(f"{_case_file(case)}\n{first.text}"), *rest]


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
        "now": moment(timezone.now()),
    }
    shown = {name: fact for name, fact in facts.items() if fact or name == "orders"}
    # With "<" escaped, no item's name can close the tag.
    data = json.dumps(shown, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f"<case_file>{data}</case_file>"


def _history(case: CaseFile) -> list[User | Assistant]:
    """Earlier turns as they were spoken. What their tools found is in the case file, and fresher there."""
    messages: list[User | Assistant] = []
    for event in case.earlier:
        if event.type != Event.Type.MESSAGE:
            continue
        author, text = event.data["author"], event.data["text"]
        if author == "customer":
            messages.append(User(text))
        elif messages:
            text = f"(A member of staff wrote:) {text}" if author == "staff" else text
            # Some chat templates demand that the two roles alternate.
            if isinstance(messages[-1], Assistant):
                text = f"{messages.pop().text}\n\n{text}"
            messages.append(Assistant(text))
    return messages
