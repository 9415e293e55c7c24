import base64
import json
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from refunds.management.base import CustomerCommand
from refunds.models import Customer, Photo, Refund, Ticket
from refunds.services.chat.transcripts import as_transcript
from refunds.services.orders.export import as_data
from refunds.wording.cards import itemise


class Command(CustomerCommand):
    help = "Print all that is held about one customer, as JSON."

    def handle_customer(self, customer: Customer) -> None:
        uploads = Photo.objects.filter(conversation__customer=customer)
        photos = [photo for photo in uploads if photo.path.exists()]
        held = {
            "customer": {"id": customer.reference, "name": customer.name, "email": customer.email},
            "orders": [as_data(order) for order in customer.orders.all()],
            "refunds": [_refund_data(refund) for refund in Refund.objects.filter(order__customer=customer)],
            "tickets": [_ticket_data(ticket) for ticket in customer.tickets.all()],
            "withdrawals": list(
                customer.withdrawals.values("name", "contract", "email", "items", "received_at")
            ),
            "conversations": [as_transcript(chat) for chat in customer.conversations.order_by("started_at")],
            "photos": {str(photo.pk): base64.b64encode(photo.path.read_bytes()).decode() for photo in photos},
        }
        self.stdout.write(json.dumps(held, cls=DjangoJSONEncoder, indent=1))


def _refund_data(refund: Refund) -> dict[str, Any]:
    names = ("id", "status", "remedy", "currency", "signals", "note", "created_at")
    data = {name: getattr(refund, name) for name in names}
    lines = [line.model_dump(exclude_unset=True) for line in itemise(refund.lines.all(), refund.currency)]
    return data | {"order": refund.order.number, "amount": refund.money.plain, "lines": lines}


def _ticket_data(ticket: Ticket) -> dict[str, Any]:
    data = {name: getattr(ticket, name) for name in ("id", "status", "reason", "summary", "created_at")}
    return data | {"notes": [note.text for note in ticket.notes.all()]}
