"""Erasing customers' words and details. The rows and the amounts stay."""

from collections.abc import Iterable
from datetime import timedelta
from functools import partial

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from refunds.models import (
    Conversation,
    Customer,
    DraftCheck,
    Event,
    GuestCode,
    Mail,
    Order,
    OrderLine,
    Payout,
    Photo,
    Refund,
    RefundLine,
    Shop,
    ShopScenario,
    Thread,
    Ticket,
    TicketNote,
)
from refunds.rules.errors import Refused
from refunds.rules.terms import Remedy, Rule
from refunds.services.audit_log import SYSTEM, log
from refunds.services.chat.events import lock_conversation
from refunds.services.money.locks import lock_customer

_UNSETTLED = (*Refund.WAITING, Refund.Status.PROCESSING, Refund.Status.FAILED)
_MOST_IN_A_SWEEP = 100


@transaction.atomic
def erase_customer(*, customer: Customer) -> None:
    lock_customer(customer.pk)
    refunds = Refund.objects.filter(order__customer=customer)
    unfinished = [*refunds.filter(status__in=_UNSETTLED), *customer.tickets.filter(status=Ticket.Status.OPEN)]
    if unfinished:
        raise Refused(f"Settle these first: {', '.join(map(str, unfinished))}.")
    _blank_transcripts(customer.conversations.all())
    _blank_tickets(customer.tickets.all())
    _delete_scenarios(customer)
    Order.objects.filter(customer=customer).update(delivery={})
    OrderLine.objects.filter(order__customer=customer).update(options=[])
    refunds.update(note="")
    Payout.objects.filter(refund__in=refunds).exclude(remedy=Remedy.MONEY).update(gateway_reference="")
    RefundLine.objects.filter(refund__in=refunds, rule=Rule.GOODWILL).update(
        evidence="", translated_evidence=""
    )
    addresses = {customer.email, *customer.withdrawals.values_list("email", flat=True)} - {""}
    Mail.objects.filter(to__in=addresses).delete()
    customer.withdrawals.update(name="", contract="", email="", items="")
    GuestCode.objects.filter(customer=customer).delete()
    # The id goes too, since it may be an e-mail address.
    reference = customer.erased_reference
    for webhook in customer.webhooks.all():
        webhook.data["customer"] = reference
        webhook.save(update_fields=["data"])
    Customer.objects.filter(pk=customer.pk).update(reference=reference, name="", email="", mailbox="")
    log(action="customer.erased", subject=customer, by=SYSTEM)


def sweep() -> None:
    """Blank transcripts past the retention period, unless something in them is still open."""
    if days := Shop.objects.get().retention_days:
        cutoff = timezone.now() - timedelta(days=days)
        old = Conversation.objects.filter(updated_at__lt=cutoff, blanked_seq__lt=F("last_seq"))
        settled = old.exclude(tickets__status=Ticket.Status.OPEN).exclude(refunds__status__in=_UNSETTLED)
        _blank_transcripts(settled[:_MOST_IN_A_SWEEP])


def _delete_scenarios(customer: Customer) -> None:
    """Delete the scenarios that were recorded from their chats, and all that quotes one."""
    scenarios = ShopScenario.objects.filter(source__customer=customer)
    quoting = Q(object_id__in=[str(scenario.pk) for scenario in scenarios])
    for chat in customer.conversations.all():
        # A recorded scenario's name ends so, and the admin's history keeps the names of deleted ones.
        quoting |= Q(object_repr__endswith=f"({str(chat.pk)[:8]})")
    LogEntry.objects.filter(quoting, content_type=ContentType.objects.get_for_model(ShopScenario)).delete()
    scenarios.delete()
    # A check holds transcripts of scenarios that may since have been deleted. It can be run again.
    DraftCheck.objects.all().delete()


def _blank_transcripts(conversations: Iterable[Conversation]) -> None:
    for conversation in conversations:
        with transaction.atomic():
            lock_conversation(conversation.pk)
            events = list(conversation.events.all())
            for event in events:
                event.data, event.client_id = event.content.erased().stored(), ""
            Event.objects.bulk_update(events, ["data", "client_id"], batch_size=200)
            row = Conversation.objects.filter(pk=conversation.pk)
            row.update(blanked_seq=F("last_seq"), answered_seq=F("asked_seq"), rating_comment="", lease=None)
            Thread.objects.filter(pk=conversation.pk).update(subject="", references=[], is_due=False)
            _blank_tickets(conversation.tickets.all())
            Photo.objects.filter(conversation=conversation).update(doubt="", looked_for="")
            for photo in Photo.objects.filter(conversation=conversation):
                transaction.on_commit(partial(photo.path.unlink, missing_ok=True))


def _blank_tickets(tickets: QuerySet[Ticket]) -> None:
    TicketNote.objects.filter(ticket__in=tickets).update(text="")
    tickets.update(summary="")
