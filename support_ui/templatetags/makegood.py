import json
from datetime import datetime
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from refunds.models import Notice, Order, Refund, Shop, Ticket
from refunds.models.event_contents import Card, ReceiptCard
from refunds.models.tickets import OPEN_FRAUD_REPORT
from refunds.rules.money import Money
from refunds.rules.terms import Remedy
from refunds.wording import say
from refunds.wording.status import status_label
from support_ui.field_marks import marks_of
from support_ui.limits import MAX_REQUEST_BYTES

register = template.Library()

_TONES = {
    "success": ("paid", "delivered", "captured", "closed", "fine", "ok"),
    "warning": ("awaiting_approval", "awaiting_return", "due", "unknown", "open", "high", "unread", "advice"),
    "danger": ("failed", "disputed", "urgent", "flagged", "fault"),
    "info": ("processing", "queued", "sending", "pending", "placed", "preparing", "on_the_way"),
}


@register.simple_tag
def max_request_bytes() -> str:
    return str(MAX_REQUEST_BYTES)


@register.simple_tag
def marks(form: Any, inlines: Any = ()) -> str:
    return marks_of([form, *(row for inline in inlines for row in inline.formset.initial_forms)])


@register.filter
def money(minor: int, currency: str) -> Money:
    return Money(minor, currency)


@register.simple_tag
def state(value: str, text: str = "") -> SafeString:
    """A state as a coloured label with a word."""
    tone = next((tone for tone, values in _TONES.items() if value in values), "plain")
    return format_html('<span class="state {}">{}</span>', tone, text or value.replace("_", " ").capitalize())


@register.filter
def amount_of(card: Card) -> Money:
    """A card's amount for staff, since the card's own texts are in the customer's language."""
    return Money.of(card.amount, card.currency)


@register.simple_tag
def refund_state(refund: Refund | ReceiptCard) -> SafeString:
    """Its status, and its remedy unless that is money."""
    status = state(refund.status, status_label(refund.status, refund.remedy))
    if refund.remedy == Remedy.MONEY:
        return status
    return format_html("{} {}", state(refund.remedy, say(f"widget.take_{refund.remedy}")), status)


@register.simple_tag
def test_money(order: Order) -> SafeString | str:
    return state("test", "Test money") if order.is_test else ""


@register.simple_tag
def notices() -> list[Notice]:
    return list(Notice.objects.order_by("since"))


@register.simple_tag
def fraud_report(customer_id: int) -> Ticket | None:
    return Ticket.objects.filter(OPEN_FRAUD_REPORT, customer=customer_id).first()


@register.simple_tag
def reviews_everything() -> bool:
    return Shop.objects.filter(reviews_everything=True).exists()


@register.filter
def timeline(order: Order) -> list[tuple[datetime, str]]:
    moments = [
        (order.placed_at, "Placed"),
        (order.shipped_at, "Sent"),
        (order.promised_at, "Promised for"),
        (order.delivered_at, "Delivered") if order.delivered_at else (order.eta, "Expected"),
        *((pay.captured_at, f"{order.money(pay.amount)} charged") for pay in order.payments.all()),
        *((claim.raised_at, f"Claim: {claim.get_problem_display().lower()}") for claim in order.claims.all()),
        *(
            (refund.created_at, f"{refund} of {refund.money}, as {refund.remedy}".removesuffix(", as money"))
            for refund in order.refunds.all()
        ),
    ]
    return sorted(((time, text) for time, text in dict.fromkeys(moments) if time), key=lambda row: row[0])


@register.filter
def spaced(name: str) -> str:
    return name.replace("_", " ")


@register.filter
def is_web_address(text: str) -> bool:
    return text.startswith(("https://", "http://"))


@register.inclusion_tag("desk/value.html")
def nested(value: Any, is_json: bool = False) -> dict[str, Any]:
    """A tool's arguments or result as nested lists, or as it is if it is not JSON."""
    if is_json:
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            return {"text": value}
    return {"pairs": _flatten(value)} if isinstance(value, dict | list) else {"text": value}


def _flatten(value: dict[str, Any] | list[Any]) -> list[tuple[str, str]]:
    """One row for each field, and for each entry of a list of records."""
    rows = []
    for name, field in value.items() if isinstance(value, dict) else [("", value)]:
        entries = field if isinstance(field, list) and field else [field]
        rows += [("" if index else name, _inline(entry)) for index, entry in enumerate(entries)]
    return rows


def _inline(value: Any, depth: int = 0) -> str:
    if depth > 8:
        return "…"
    if isinstance(value, dict):
        text = ", ".join(f"{name}: {_inline(field, depth + 1)}" for name, field in value.items())
        return f"({text})" if depth else text
    return "; ".join(_inline(entry, depth + 1) for entry in value) if isinstance(value, list) else str(value)
