"""Chatting with a draft, as a throwaway copy of a real customer.

The copy has a database and a process of its own, so nothing that it does can reach the shop's.
"""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.core import serializers
from django.db.models import Model

from refunds.agent.case_file import RECENT_ORDERS
from refunds.agent.llm.models import models_of
from refunds.evaluation.debug_folders import debug_folder
from refunds.evaluation.runner import job_for, run_in, serialise
from refunds.models import Agent, Customer, Event, OrderLine, Payment, Payout, Refund, RefundLine
from refunds.rules.terms import GatewayName

_LEFT_BEHIND = ("conversation", "offer", "granted_by", "decided_by", "assignee")


@dataclass(frozen=True, slots=True)
class DebugChat:
    agent: Agent
    user_id: int

    @property
    def home(self) -> Path:
        return debug_folder() / f"{self.agent.pk}-{self.user_id}"

    @property
    def customer(self) -> str:
        """The reference of the copied customer. Empty until one is chosen."""
        return str(self._saved().get("customer", ""))

    @property
    def events(self) -> list[Event]:
        rows = serializers.deserialize("json", json.dumps(self._saved().get("events", [])))
        return [row.object for row in rows if isinstance(row.object, Event)]

    def start(self, customer: Customer, order: str = "") -> None:
        """Begin afresh. With an order's number, begin as the widget does on that order's page."""
        shutil.rmtree(self.home, ignore_errors=True)
        self.home.mkdir(parents=True)
        self._play(customer.reference, {"order": order} if order else None, _copy_of(customer, order))

    def send(self, body: dict[str, Any]) -> None:
        self._play(self.customer, body, [])

    def _play(self, customer: str, body: dict[str, Any] | None, records: list[dict[str, Any]]) -> None:
        draft = self.agent.draft
        job = job_for(draft, customer=customer, message=body, built_in_only=not models_of(draft))
        job.records += records
        *_, events = run_in(self.home, job)
        (self.home / "chat.json").write_text(json.dumps({"customer": customer, "events": json.loads(events)}))

    def _saved(self) -> dict[str, Any]:
        file = self.home / "chat.json"
        return dict(json.loads(file.read_text())) if file.exists() else {}


def _copy_of(customer: Customer, order: str) -> list[dict[str, Any]]:
    """That order, the recent ones and their refunds, with every payment moved to the sandbox."""
    orders = list(
        dict.fromkeys([*customer.orders.all()[:RECENT_ORDERS], *customer.orders.filter(number=order)])
    )
    refunds = Refund.objects.filter(order__in=orders)
    records: list[Model] = [
        customer,
        *orders,
        *OrderLine.objects.filter(order__in=orders),
        *Payment.objects.filter(order__in=orders),
        *refunds,
        *RefundLine.objects.filter(refund__in=refunds),
        *Payout.objects.filter(refund__in=refunds),
        *customer.tickets.filter(order__in=orders),
    ]
    rows = serialise(records)
    for fields in (row["fields"] for row in rows):
        fields.update({name: None for name in _LEFT_BEHIND if name in fields})
        if "shop_id" in fields:
            fields |= {"shop_id": "", "to_cancel_since": None}
        if "is_test" in fields:
            fields["is_test"] = True
        if "gateway" in fields:
            fields["gateway"] = GatewayName.SANDBOX.value
    return rows
