import base64
import json

from django.core.serializers.json import DjangoJSONEncoder

from refunds.management.base import CustomerCommand
from refunds.models import Customer, Photo, Refund
from refunds.services.chat.transcripts import as_transcript
from refunds.services.orders.export import as_data
from refunds.wording.cards import itemise


class Command(CustomerCommand):
    help = "Print all that is held about one customer, as JSON."

    def handle_customer(self, customer: Customer) -> None:
        photos = [one for one in Photo.objects.filter(conversation__customer=customer) if one.path.exists()]
        held = {
            "customer": {"id": customer.reference, "name": customer.name, "email": customer.email},
            "orders": [as_data(order) for order in customer.orders.all()],
            "refunds": [
                {
                    **{
                        name: getattr(refund, name)
                        for name in ("id", "status", "currency", "signals", "note", "created_at")
                    },
                    "order": refund.order.number,
                    "amount": refund.money.plain,
                    "lines": [
                        line.model_dump(exclude_unset=True)
                        for line in itemise(refund.lines.all(), refund.currency)
                    ],
                }
                for refund in Refund.objects.filter(order__customer=customer)
            ],
            "tickets": [
                {
                    **{
                        name: getattr(ticket, name)
                        for name in ("id", "status", "reason", "summary", "created_at")
                    },
                    "notes": [note.text for note in ticket.notes.all()],
                }
                for ticket in customer.tickets.all()
            ],
            "conversations": [as_transcript(one) for one in customer.conversations.order_by("started_at")],
            "photos": {str(one.pk): base64.b64encode(one.path.read_bytes()).decode() for one in photos},
        }
        self.stdout.write(json.dumps(held, cls=DjangoJSONEncoder, indent=1))
