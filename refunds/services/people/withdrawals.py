"""The right of withdrawal. A notice is recorded first, whatever it says, and looked into afterwards."""

import re
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone, translation
from django_q.tasks import async_task

from refunds.models import Customer, Offer, Order, Policy, Shop, Ticket, Withdrawal
from refunds.models.event_contents import AgentMessage
from refunds.models.orders import mailbox_of
from refunds.rules.errors import Refused
from refunds.rules.order_data import plain_number
from refunds.rules.terms import Claim, Item, Problem
from refunds.services.audit_log import CUSTOMER, SYSTEM, log
from refunds.services.chat.conversations import start_conversation
from refunds.services.chat.events import append
from refunds.services.chat.languages import in_language_of, latest_conversation
from refunds.services.chat.tickets import open_ticket
from refunds.services.money.claims import settle_claims
from refunds.services.money.ledger import ledger_of
from refunds.services.money.offers import accept_offer
from refunds.services.orders.feed import refresh_orders
from refunds.services.outbox.mail import can_mail, queue_mail
from refunds.services.people.guests import order_of
from refunds.wording import say
from refunds.wording.phrases import active_language

_EXPLAINED = ("not_sent_yet", "never_returned", "window_closed", "already_refunded", "refunded_outside")
_SAME_NOTICE = timedelta(minutes=10)
_MAILS_A_DAY_TO_A_STRANGER = 3
_MAILS_AN_HOUR_TO_STRANGERS = 30


def takes_withdrawals() -> bool:
    return Policy.objects.filter(has_right_of_withdrawal=True).exists()


@transaction.atomic
def record(*, key: UUID, **fields: str) -> Withdrawal:
    """Record a notice once, and e-mail its acknowledgement in the active language."""
    # A second tab sends the same notice under a key of its own.
    if same := Withdrawal.objects.filter(**fields, received_at__gt=timezone.now() - _SAME_NOTICE).first():
        return same
    notice, is_new = Withdrawal.objects.get_or_create(
        key=key, defaults=fields | {"language": active_language()}
    )
    if is_new:
        log(action="withdrawal.received", subject=notice, by=CUSTOMER)
        if can_mail(notice.email) and (_order_in(notice) or not _is_one_of_a_flood(notice)):
            letter = say("mail.withdrawal", shop=Shop.objects.get(), notice=acknowledgement(notice))
            queue_mail(key=f"withdrawal {notice.pk}", to=notice.email, letter=letter)
            notice.is_acknowledged = True
            notice.save(update_fields=["is_acknowledged"])
        async_task("refunds.tasks.take_up_withdrawal", notice.pk)
    return notice


def acknowledgement(notice: Withdrawal) -> str:
    received = timezone.localtime(notice.received_at)
    details = {"name": notice.name, "contract": notice.contract, "email": notice.email}
    details["items"] = notice.items or say("withdrawal.whole_order")
    rows = [f"{say(f'withdrawal.{field}')}: {text}" for field, text in details.items()]
    heading = say(
        "withdrawal.received", day=received.date(), time=f"{received:%H:%M %Z}", number=str(notice.pk)
    )
    return "\n".join([heading, "", *rows])


def sweep() -> None:
    """Queue the notices whose task was lost."""
    lost = Withdrawal.objects.filter(customer=None, received_at__lt=timezone.now() - timedelta(minutes=5))
    for withdrawal_id in lost.values_list("pk", flat=True):
        async_task("refunds.tasks.take_up_withdrawal", withdrawal_id)


def take_up(*, withdrawal_id: int) -> None:
    """Start the return of a whole order. Whatever else a notice needs goes to staff, on a ticket."""
    untouched = Withdrawal.objects.filter(pk=withdrawal_id, customer=None)
    if (notice := untouched.first()) is None:
        return
    refresh_orders(order=plain_number(notice.contract)[:100], email=notice.email.lower())
    with transaction.atomic():
        if not untouched.select_for_update(no_key=True):
            return
        order = _order_in(notice)
        notice.customer = customer = order.customer if order else _sender_of(notice)
        if for_staff := _start_return(notice, order):
            notice.ticket = _open_ticket(notice, customer, order, for_staff)
        notice.save()


def _start_return(notice: Withdrawal, order: Order | None) -> str:
    """Returns what is left for staff to do, if anything.

    Anyone may have filled in the page. So it starts only a return, which pays nothing until goods are back.
    """
    if order is None:
        return say("for_staff.no_such_order")
    if notice.items:
        return say("for_staff.some_items")
    if not order.may_have_come:
        return say("for_staff.not_sent")
    everything = tuple(Item(line=line.reference, quantity=line.quantity) for line in order.lines.all())
    claims = [Claim(problem=Problem.RETURN, items=everything)]
    # A widget opens only its own agent's chats, so news must go to the agent that they know.
    latest = latest_conversation(order.customer_id)
    agent = latest.version.agent.slug if latest else ""
    try:
        chat = start_conversation(
            customer_reference=order.customer.reference,
            agent=agent,
            language=notice.language,
            is_opened_for_them=True,
        )
    except Refused as refusal:
        return str(refusal)
    with in_language_of(chat):
        settlement = settle_claims(conversation=chat, number=order.number, claims=claims)
        for offer in settlement.offers:
            text = accept_offer(conversation=chat, offer_id=offer.pk)
            append(chat.pk, AgentMessage(text=text, closed_offers={str(offer.pk): Offer.Status.ACCEPTED}))
    notice.refund = chat.refunds.first()
    if not settlement.declined:
        return ""
    reasons = [decline.reason.code for decline in settlement.declined]
    why = [
        say(f"for_staff.{code}") if code in _EXPLAINED else say("for_staff.declined", code=code)
        for code in reasons
    ]
    return " ".join([*why, say("for_staff.left", amount=order.money(ledger_of(order).available()))])


def _open_ticket(notice: Withdrawal, customer: Customer, order: Order | None, why: str) -> Ticket:
    with translation.override("en"):
        paragraphs = [acknowledgement(notice), say("for_staff.withdrawal", why=why)]
    if not notice.is_acknowledged:
        paragraphs.append(say("for_staff.not_acknowledged"))
    ticket = Ticket(
        key=f"withdrawal:{notice.pk}", reason=Ticket.Reason.WITHDRAWAL, summary="\n\n".join(paragraphs)
    )
    ticket.customer, ticket.order, ticket.refund = customer, order, notice.refund
    return open_ticket(ticket=ticket, by=SYSTEM)


def _order_in(notice: Withdrawal) -> Order | None:
    """The sender's order that the notice names, as "Order #1001 of 3 May" does."""
    words = [notice.contract, *re.findall(r"[\w-]*\d[\w-]*", notice.contract)[:5]]
    found = {order for word in words if (order := order_of(number=word, email=notice.email))}
    return found.pop() if len(found) == 1 else None


def _sender_of(notice: Withdrawal) -> Customer:
    """A ticket needs a customer, and erasure finds a notice by its customer."""
    mailbox = mailbox_of(notice.email)
    known = Customer.objects.filter(mailbox=mailbox).exclude(mailbox="").first()
    details = {"name": notice.name, "email": notice.email, "mailbox": mailbox}
    return known or Customer.objects.create(reference=f"withdrawal-{notice.key}", **details)


def _is_one_of_a_flood(notice: Withdrawal) -> bool:
    """The page would otherwise send anyone's text to any address, without limit."""
    mailed = Withdrawal.objects.filter(is_acknowledged=True)
    today = mailed.filter(email__iexact=notice.email, received_at__gt=notice.received_at - timedelta(days=1))
    this_hour = mailed.filter(received_at__gt=notice.received_at - timedelta(hours=1))
    return today.count() >= _MAILS_A_DAY_TO_A_STRANGER or this_hour.count() >= _MAILS_AN_HOUR_TO_STRANGERS
