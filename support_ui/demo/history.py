"""A few weeks of the demo's past, played through the real services with the clock set back."""

import asyncio
import random
from datetime import timedelta
from decimal import Decimal
from typing import Any

import time_machine
from django.contrib.auth.models import User
from django.utils import timezone
from django_q.models import OrmQ

import fixtures
from refunds.agent.turn import answer
from refunds.models import Conversation, Mail, Refund
from refunds.services.chat import staff_chat, tickets
from refunds.services.chat.conversations import rate, receive, start_conversation
from refunds.services.chat.transcripts import draw_sample
from refunds.services.money import approvals
from refunds.services.money.payouts import pay_queued
from refunds.services.orders.saving import save_order

_DAYS = 21
_DELIVERY_FEE = Decimal("2.99")


def load_history(staff: User) -> None:
    data = fixtures.load("demo/history.yaml")
    dice = random.Random(1)
    now = timezone.now()
    weights = [story["weight"] for story in data["stories"]]
    past = [
        (timedelta(days=day, minutes=minutes), dice.choices(data["stories"], weights)[0])
        for day in range(_DAYS, 0, -1)
        for minutes in sorted(dice.sample(range(600), dice.randint(1, 5)), reverse=True)
    ]
    today = [(timedelta(minutes=150 // place), story) for place, story in enumerate(data["today"], 1)]
    with asyncio.Runner() as loop:
        for number, (age, story) in enumerate([*past, *today], 47001):
            with time_machine.travel(now - age) as clock:
                chat = _complain(str(number), story, data["merchants"], dice, loop)
                if age.days:
                    clock.shift(timedelta(minutes=dice.randint(3, 40)))
                    _settle(chat, story, staff, dice)
    for day in (2, 1):
        draw_sample(day=timezone.localdate() - timedelta(days=day))
    # The past's mail is not for sending, and its payouts are made.
    Mail.objects.all().delete()
    OrmQ.objects.all().delete()


def _complain(
    number: str,
    story: dict[str, Any],
    menus: dict[str, dict[str, str]],
    dice: random.Random,
    loop: asyncio.Runner,
) -> Conversation:
    merchant = dice.choice(list(menus))
    items = dice.sample(list(menus[merchant].items()), dice.randint(2, 3))
    save_order(number=number, data=_order(number, merchant, items, story))
    chat = start_conversation(customer_reference=f"c-{number}")
    for step in story["steps"]:
        receive(conversation_id=chat.pk, body={"text": step.format(item=items[0][0].lower())})
        loop.run(answer(chat.pk, with_models=False))
        pay_queued()
    return chat


def _order(number: str, merchant: str, items: list[tuple[str, str]], story: dict[str, Any]) -> dict[str, Any]:
    lines: list[dict[str, Any]] = [
        {"id": str(place), "name": name, "quantity": 1, "unit_price": price}
        for place, (name, price) in enumerate(items, 1)
    ]
    lines[0] |= {"quantity": story.get("units", 1), "missing": story.get("missing", 0)}
    total = sum(line["quantity"] * Decimal(line["unit_price"]) for line in lines) + _DELIVERY_FEE
    delivered = timezone.now() - timedelta(minutes=12)
    promised = delivered - timedelta(minutes=story.get("late", -4))
    payment = {"gateway": "sandbox", "status": "captured", "amount": str(total)}
    return {
        "customer": {"id": f"c-{number}", "name": f"Customer {number}", "email": f"c{number}@example.com"},
        "merchant": merchant,
        "status": "delivered",
        "currency": "USD",
        "placed_at": promised - timedelta(minutes=40),
        "promised_at": promised,
        "delivered_at": delivered,
        "delivery": {"courier": f"Courier {number[-2:]}", "note": "Left at the door"},
        "lines": lines,
        "delivery_fee": str(_DELIVERY_FEE),
        "payments": [{"reference": f"pay_{number}_{n}", **payment} for n in range(story.get("charges", 1))],
    }


def _settle(chat: Conversation, story: dict[str, Any], staff: User, dice: random.Random) -> None:
    for refund in chat.refunds.filter(status=Refund.Status.AWAITING_APPROVAL):
        if "rejection" in story:
            approvals.reject(refund_id=refund.pk, by=staff, reason=story["rejection"])
        else:
            approvals.approve(refund_id=refund.pk, by=staff)
    for ticket in chat.tickets.all():
        staff_chat.reply(ticket_id=ticket.pk, text=story["reply"], by=staff)
        tickets.close(ticket_id=ticket.pk, by=staff)
    pay_queued()
    if dice.random() < 0.6:
        rate(conversation_id=chat.pk, rating=dice.choice(story["ratings"]))
