"""Where an order or a refund stands."""

from collections.abc import Iterable

from django.utils import timezone

from refunds.models import Order, Payout, Refund
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import OrderStatus, Remedy
from refunds.wording.items import item_names
from refunds.wording.phrases import say


def order_status(order: Order) -> str:
    sentences, details = _progress(order), order.delivery
    if order.status == OrderStatus.CANCELLED:
        return sentences[0]
    if unsent := [say("line.units", units=line.unsent, name=line.name) for line in order.unsent_lines]:
        sentences.append(say("order.unsent", items=unsent))
    if carrier := details.get("carrier"):
        sentences.append(say("order.carrier", carrier=carrier))
    if number := details.get("tracking_number"):
        sentences.append(say("order.tracking_number", number=number))
    if url := details.get("tracking_url"):
        sentences.append(say("order.tracking_url", url=url))
    return " ".join(sentences)


def _progress(order: Order) -> list[str]:
    if order.status == OrderStatus.DELIVERED and order.delivered_at:
        return [say("order.delivered_at", order=order, time=order.delivered_at)]
    is_partly_sent = order.is_in_transit and order.unsent_lines
    stage = OrderStatus.ON_THE_WAY if order.is_in_transit else order.status
    sentences = [say("order.partly_sent" if is_partly_sent else f"order.{stage}", order=order)]
    if order.status in (OrderStatus.DELIVERED, OrderStatus.CANCELLED):
        return sentences
    if order.shipped_at:
        sentences.append(say("order.shipped", day=timezone.localdate(order.shipped_at)))
    if order.eta and order.eta > timezone.now():
        sentences.append(say("order.eta", time=order.eta))
    elif order.promised_at:
        sentences.append(say("order.promised", time=order.promised_at))
    return sentences


def refund_status(refunds: Iterable[Refund]) -> str:
    sentences = []
    for refund in refunds:
        if refund.is_money:
            sentences.append(say(f"refund.{refund.status}", amount=refund.money, order=refund.order))
        else:
            facts = {"amount": refund.money, "order": refund.order, "items": item_names(refund.lines.all())}
            sentences += [say(f"{refund.remedy}.{refund.status}", **facts), *shops_reference(refund)]
        if refund.status == Refund.Status.AWAITING_APPROVAL and refund.asked_at and not refund.answered_at:
            sentences.append(say("news.question_waits", order=refund.order))
    return " ".join(sentences)


def status_label(status: str, remedy: str) -> str:
    if remedy != Remedy.MONEY and status == Refund.Status.PROCESSING:
        return say("status.being_prepared")
    if remedy != Remedy.MONEY and status == Refund.Status.PAID:
        return say("status.issued" if remedy == Remedy.CREDIT else "status.sent")
    return say(f"status.{status}")


def shops_reference(refund: Refund) -> list[str]:
    """A credit's code or a replacement's tracking number, if the shop gave one."""
    if refund.is_money or refund.status != Refund.Status.PAID:
        return []
    references = refund.payouts.filter(status=Payout.Status.PAID).values_list("gateway_reference", flat=True)
    return [say("refund.reference", reference=reference) for reference in references if reference]


def how_to_return(refund: Refund) -> list[str]:
    """Where and by when to send the goods, then the shop's instructions. Empty if none are awaited."""
    if refund.status != Refund.Status.AWAITING_RETURN:
        return []
    policy, reference = PolicyValues.model_validate(refund.policy), refund.return_reference
    if refund.return_by:
        where = say(
            "return.send_to", day=refund.return_by, reference=reference, address=policy.return_address
        )
    else:
        where = say("return.ask_where", reference=reference)
    return [where, policy.return_instructions] if policy.return_instructions else [where]


def payment_facts(order: Order) -> str:
    """What an order cost, part by part, and what was charged for it."""
    parts = {
        "items": order.total - sum(order.fees.values()) - order.tax + order.discount,
        "discount": order.discount,
        "tax": order.tax,
        **order.fees,
    }
    breakdown = [say(f"bill.{part}", amount=order.money(amount)) for part, amount in parts.items() if amount]
    payments = [say(f"bill.{pay.standing}", amount=order.money(pay.amount)) for pay in order.payments.all()]
    total = say("bill.total", order=order, total=order.money(order.total), parts=breakdown)
    return f"{total} {say('bill.payments', payments=payments) if payments else say('bill.no_payments')}"
