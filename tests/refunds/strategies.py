"""Hypothesis strategies for orders and claims."""

import os

from hypothesis import Phase, settings
from hypothesis import strategies as st

from refunds.models import Policy
from refunds.rules.money import Money
from refunds.rules.terms import Problem
from tests.orders import claim, line, payment

LIMIT = 3000
# Shrinking replays whole examples against the database, for minutes.
QUICK = settings(max_examples=int(os.environ.get("EXAMPLES", 30)), phases=[Phase.generate])


def cover_everything():
    """Let the policy take every problem, in each currency that `orders` uses."""
    Policy.objects.update(
        problems=list(Problem), offers_credit=True, offers_replacement=True, return_address="Here"
    )
    policy = Policy.objects.get()
    policy.limits.all().delete()
    for currency in ("USD", "JPY", "KWD"):
        policy.limits.create(
            currency=currency,
            review_above=LIMIT,
            daily_cap=10**7,
            photo_above=1500,
            late_minimum=200,
            standard_delivery=150,
        )


@st.composite
def orders(draw, gateway="sandbox"):
    """Changes for `put`, with discounts, tax, three kinds of currency, and split and doubled payments."""
    currency = draw(st.sampled_from(["USD", "JPY", "KWD"]))
    step = 10 if currency == "KWD" else 1

    def text(steps):
        return Money(steps * step, currency).plain

    bought = draw(
        st.lists(
            st.tuples(st.integers(1, 2500), st.integers(1, 4), st.integers(0, 4)), min_size=1, max_size=3
        )
    )
    subtotal = sum(price * quantity for price, quantity, _ in bought)
    extras = {name: draw(st.integers(0, 400)) for name in ("tax", "delivery_fee", "service_fee", "tip")}
    discount = draw(st.integers(0, subtotal - 1))
    total = subtotal - discount + sum(extras.values())
    first = draw(st.integers(1, total))
    charges = draw(
        st.sampled_from([[total], [total, total], [first, total - first], [first, total - first, first]])
    )
    status = draw(st.sampled_from(["delivered"] * 4 + ["placed", "on_the_way", "cancelled"]))
    return {
        "currency": currency,
        "status": status,
        "cancelled_by": draw(st.sampled_from(["shop", "customer"])) if status == "cancelled" else None,
        "late": draw(st.sampled_from([70, 20, 0])),
        "lines": [
            line(f"Item {n}", text(price), quantity, missing=min(missing, quantity))
            for n, (price, quantity, missing) in enumerate(bought)
        ],
        "discount": text(discount),
        **{name: text(amount) for name, amount in extras.items()},
        "payments": [payment(text(amount), gateway=gateway) for amount in charges if amount],
    }


def claims_on(lines):
    items = st.one_of(
        st.tuples(st.just(n), st.integers(1, fields["quantity"]), st.sampled_from([None, None, "the sauce"]))
        for n, fields in enumerate(lines, 1)
    )
    one = st.builds(
        lambda problem, named: claim(
            problem, *(one[:2] if problem == Problem.RETURN else one for one in named)
        ),
        st.sampled_from(Problem),
        st.lists(items, min_size=1, max_size=3),
    )
    return st.lists(one, min_size=2, max_size=6, unique_by=lambda one: one.problem)
