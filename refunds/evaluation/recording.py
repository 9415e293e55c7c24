"""Turning a transcript into a scenario that expects the agent to do the same again."""

from collections.abc import Iterator
from datetime import datetime
from itertools import takewhile
from typing import Any

import yaml

from refunds.agent.case_file import orders_of
from refunds.evaluation.scenarios import read_scenario
from refunds.models import ClaimRecord, Conversation, Event, Order, Refund, ShopScenario, Ticket, contents
from refunds.models.event_contents import CustomerMessage, HandOffNote, ReceiptCard, StaffMessage
from refunds.rules.errors import Refused
from refunds.rules.terms import Remedy, Rule
from refunds.services.orders.export import as_data, status_at

_MOST_STEPS = 30
_MOST_ORDERS = 10
_PRIORITIES = {"safety": "urgent", "fraud": "high"}
_BUTTONS = {"accept": "Accept", "decline": "Decline", "photo": "Add a photo"}
_REMEDIES = {Remedy.CREDIT: "Store credit", Remedy.REPLACEMENT: "Replacement"}
# These signals come from beyond the chat and its orders, so a scenario would not raise them.
_OF_THE_MOMENT = {
    "daily_cap",
    "old_copy",
    "photo_used_before",
    "repeat_customer",
    "reviews_everything",
    "shared_payment",
    "old_claim",
}


def record_scenario(conversation: Conversation) -> ShopScenario:
    """Save a conversation as a scenario, up to where staff come in. A second call returns the same one."""
    if made := conversation.scenarios.first():
        return made
    events = list(takewhile(_can_be_replayed, conversation.events.all()))
    messages = [event for event in events if isinstance(event.content, CustomerMessage)][:_MOST_STEPS]
    if not messages:
        raise Refused("The customer wrote nothing to the agent, so there is nothing to replay.")
    events = [event for event in events if event.turn <= messages[-1].seq]
    start, orders = messages[0].created_at, orders_of(conversation)
    claimed = list(orders.filter(claims__conversation=conversation).distinct())
    recent = orders.filter(placed_at__lte=start)[:_MOST_ORDERS]
    shown = list(dict.fromkeys([*claimed, *recent]))[:_MOST_ORDERS]
    refund_ids = [receipt.refund for receipt in contents(events, ReceiptCard)]
    tickets = Ticket.objects.filter(pk__in=[note.ticket or 0 for note in contents(events, HandOffNote)])
    sent = contents(messages, CustomerMessage)
    fields = {
        "orders": [_order(order, start) for order in shown],
        "earlier": list(_earlier_claims(shown, start)),
        "steps": [_step(message) for message in sent],
        "expect": {
            "refunds": [_expected(refund) for refund in conversation.refunds.filter(pk__in=refund_ids)],
            "tickets": [{"priority": _PRIORITIES.get(ticket.reason, "normal")} for ticket in tickets],
        },
    }
    name = f"{' '.join(sent[0].text.split())[:60]} ({str(conversation.pk)[:8]})"
    document = _without_blanks(fields) | {"expect": fields["expect"]}
    text = yaml.safe_dump(document, allow_unicode=True, sort_keys=False)
    read_scenario(name, text)  # Raises Invalid if it could not be played.
    return ShopScenario.objects.get_or_create(name=name, defaults={"text": text, "source": conversation})[0]


def _can_be_replayed(event: Event) -> bool:
    match event.content:
        case StaffMessage() | HandOffNote(with_staff=True) | ReceiptCard(can_appeal=True):
            return False
        case CustomerMessage() as sent:
            # These name a record that a replay would not have.
            return not (sent.withdraw or sent.appeal or sent.form)
    return True


def _step(message: CustomerMessage) -> dict[str, str]:
    if message.remedy in _REMEDIES:
        return {"tap": _REMEDIES[message.remedy]}
    button = next((label for name, label in _BUTTONS.items() if getattr(message, name)), None)
    return {"tap": button} if button else {"say": message.text}


def _order(order: Order, start: datetime) -> dict[str, Any]:
    """The order as it stood at `start`, with times in minutes from then, and no customer or address."""
    data = as_data(order) | {"customer": None, "delivery": None, "as_of": None}
    if order.is_parcel:
        data["delivery"] = {"carrier": order.delivery.get("carrier") or "Post"}
    if (status := status_at(order, start)) != order.status:
        data |= {"status": status.value, "delivered_at": None, "cancelled_by": None}
    data["payments"] = [
        {
            "status": str(payment.standing),
            "amount": order.money(payment.amount).plain,
            "refunded": order.money(payment.outside).plain if payment.outside else None,
        }
        for payment in order.payments.all()
    ]
    return {
        name: int((value - start).total_seconds() // 60) if isinstance(value, datetime) else value
        for name, value in data.items()
    }


def _earlier_claims(orders: list[Order], start: datetime) -> Iterator[dict[str, Any]]:
    for order in orders:
        held = order.refunds.filter(status__in=Refund.HOLDING, created_at__lt=start)
        problems = held.values("lines__problem")
        records = ClaimRecord.objects.filter(order=order, raised_at__lt=start, problem__in=problems)
        if claims := [record.claim.model_dump(mode="json") for record in records]:
            yield {"order": order.number, "claims": claims}


def _expected(refund: Refund) -> dict[str, str]:
    """The refund that a replay should make: as it stood before staff decided it."""
    if {signal["code"] for signal in refund.signals} - _OF_THE_MOMENT:
        status = Refund.Status.AWAITING_APPROVAL
    elif refund.lines.filter(rule=Rule.RETURN).exists():
        status = Refund.Status.AWAITING_RETURN
    else:
        # In a replay, no shop is there to issue credit or send goods.
        status = Refund.Status.PAID if refund.is_money else Refund.Status.PROCESSING
    amount = refund.order.money(refund.requested).plain
    remedy = {} if refund.is_money else {"remedy": refund.remedy}
    return {"order": refund.order.number, "amount": amount, "status": status.value, **remedy}


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        # An empty list of payments stays, since an order without the key is given a full payment.
        kept = [name for name, item in value.items() if name == "payments" or item not in (None, "", [])]
        return {name: _without_blanks(value[name]) for name in kept}
    return [_without_blanks(item) for item in value] if isinstance(value, list) else value
