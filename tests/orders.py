"""Orders in the API's shape. The default is 40 minutes late, lacks its raita and was charged twice."""

from datetime import timedelta

from django.utils import timezone

from refunds.models import Policy
from refunds.rules.terms import Claim, Item
from refunds.services.orders.saving import save_order
from refunds.services.setup.policies import create_from_template, make_default

COMPLAINT = "My order was late, the raita was missing and I was charged twice"


def ago(minutes=0, **span):
    return timezone.now() - timedelta(minutes=minutes, **span)


def line(name, price, quantity=1, **fields):
    return {"name": name, "unit_price": price, "quantity": quantity, **fields}


def payment(amount, **fields):
    return {"gateway": "sandbox", "status": "captured", "amount": amount, **fields}


def order_data(*, customer="c-1001", late=40, age=20, **changes):
    """`age` is the minutes since delivery. Lines and payments are numbered from 1."""
    delivered = ago(age)
    email = "customer@example.com" if customer == "c-1001" else f"{customer}@example.com"
    data = {
        "customer": {"id": customer, "email": email, "name": "Demo Customer"},
        "merchant": "Spice Route",
        "status": "delivered",
        "currency": "USD",
        "placed_at": delivered - timedelta(minutes=max(late, 0) + 35),
        "promised_at": delivered - timedelta(minutes=late),
        "delivered_at": delivered if changes.get("status", "delivered") == "delivered" else None,
        "lines": [line("Chicken biryani", "14.00"), line("Raita", "2.50", missing=1)],
        "tax": "1.32",
        "delivery_fee": "3.99",
        "payments": [payment("21.81"), payment("21.81")],
    } | changes
    data["lines"] = [{"id": str(n), **fields} for n, fields in enumerate(data["lines"], 1)]
    data["payments"] = [{"reference": f"pay_{n}", **fields} for n, fields in enumerate(data["payments"], 1)]
    return {name: value.isoformat() if hasattr(value, "isoformat") else value for name, value in data.items()}


def plain(*lines, paid, **changes):
    """The changes for an order that is on time, with no tax or fee, and paid once."""
    return {
        "lines": list(lines),
        "tax": "0",
        "delivery_fee": "0",
        "late": 0,
        "payments": [payment(paid)],
    } | changes


LARGE = plain(line("Sushi platter", "32.00", 4, missing=2), line("Miso soup", "3.00", 2), paid="134.00")


def put(number="48213", **changes):
    return save_order(number=number, data=order_data(**changes))[0]


def claim(problem, *items):
    """Each item is a line's id, or a tuple of that, a quantity and perhaps a part."""

    def item(id, quantity=1, part=None):
        return Item(line=str(id), quantity=quantity, part=part)

    return Claim(
        problem=problem, items=[item(*one) if isinstance(one, tuple) else item(one) for one in items]
    )


ALL_THREE = (claim("late"), claim("missing_item", 2), claim("charged_twice"))


ADDRESS = "Returns desk\n1 Example Street"
TRACKING = {"carrier": "Post", "tracking_number": "PX1", "tracking_url": "https://post.example/PX1"}


def goods(**changes):
    """The changes for a retail order: a lamp and two mugs, delivered three days ago."""
    lines = line("Desk lamp", "28.00"), line("Mug", "9.00", 2)
    return plain(*lines, paid="51.00", delivery_fee="5.00", merchant="", age=3 * 1440) | changes


def parcel(days=2, **changes):
    """The same order, sent some days ago, with no promised time and no word of its delivery."""
    times = {"placed_at": ago(days=days + 1), "shipped_at": ago(days=days), "promised_at": None}
    return goods(status="on_the_way", delivery=TRACKING, **times) | changes


def use_policy(template, **fields):
    policy = create_from_template(template=template)
    make_default(policy_id=policy.pk, by="test")
    Policy.objects.filter(pk=policy.pk).update(**fields)
