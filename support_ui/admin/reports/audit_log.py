from typing import Any

from django.contrib import admin
from django.contrib.auth.models import Group, User
from django.db.models import Model, Q
from django.http import HttpRequest

from refunds.models import (
    Agent,
    ApiKey,
    AuditEntry,
    Capability,
    Conversation,
    Offer,
    Order,
    Payment,
    Payout,
    Policy,
    Refund,
    Ticket,
    Withdrawal,
)
from refunds.services.audit_log import subject_of
from support_ui.admin.base import ReadOnlyAdmin, customers_named, orders_named

_MOST_ORDERS = 200


@admin.register(AuditEntry)
class AuditEntryAdmin(ReadOnlyAdmin):
    list_display = fields = ["at", "actor", "action", "subject", "particulars"]
    search_fields = ["=subject", "actor", "action"]
    search_help_text = "An order, a customer, a record such as “refund 7”, its name, a person or an action"
    ordering = ["-id"]

    def particulars(self, entry: AuditEntry) -> str:
        return ", ".join(f"{name}: {value}" for name, value in entry.details.items())

    def get_search_results(self, request: HttpRequest, rows: Any, term: str) -> tuple[Any, bool]:
        found, may_repeat = super().get_search_results(request, rows, term)
        return found | rows.filter(subject__in=[term.strip().lower(), *_subjects_about(term)]), may_repeat


def _subjects_about(term: str) -> list[str]:
    """The log names records by their ids, so these are those of an order, a customer or a name."""
    customers = list(customers_named(term)[:_MOST_ORDERS])
    orders = [*orders_named(term), *Order.objects.filter(customer__in=customers)[:_MOST_ORDERS]]
    records: list[Model] = [
        *customers,
        *orders,
        *(
            row
            for model in (Refund, Offer, Payment)
            for row in model._default_manager.filter(order__in=orders)
        ),
        *Payout.objects.filter(refund__order__in=orders),
        *Ticket.objects.filter(Q(order__in=orders) | Q(customer__in=customers)),
        *Conversation.objects.filter(Q(claims__order__in=orders) | Q(customer__in=customers)).distinct(),
        *Withdrawal.objects.filter(Q(refund__order__in=orders) | Q(customer__in=customers)),
        *(
            row
            for model in (Agent, ApiKey, Capability, Policy, Group)
            for row in model._default_manager.filter(name__iexact=term.strip())
        ),
        *User.objects.filter(username__iexact=term.strip()),
    ]
    return list(map(subject_of, records))
