"""A model that calls any tool with any arguments gets nothing paid beyond what the records prove."""

import json
from itertools import count

from hypothesis import given
from hypothesis import strategies as st

from refunds.models import Refund, SandboxRefund
from refunds.rules.money import Money
from refunds.rules.terms import Problem
from tests.actors import Chat
from tests.fakes.llm import completion, says
from tests.orders import put
from tests.refunds.strategies import QUICK, claims_on, cover_everything, orders

TOOLS = ["list_orders", "get_order", "check_policy", "search_help", "hand_off", "answer_offer", "approve"]
TOOL_NAMES = st.sampled_from(
    [
        "order",
        "claims",
        "amount",
        "customer",
        "accept",
        "offer",
        "problem",
        "items",
        "line",
        "quantity",
        "query",
    ]
)


def tool_calls(lines, own, foreign):
    numbers = st.sampled_from([own, own, own, f"#{own}", foreign])
    scalars = st.one_of(
        numbers, st.sampled_from(Problem), st.integers(), st.text(max_size=5), st.none(), st.floats()
    )
    anything = st.recursive(
        scalars, lambda inner: st.lists(inner) | st.dictionaries(TOOL_NAMES, inner), max_leaves=6
    )
    claims = claims_on(lines).map(lambda claims: [claim.model_dump(mode="json") for claim in claims])
    well_formed = st.tuples(
        st.just("issue_refund"), st.fixed_dictionaries({"order": numbers, "claims": claims})
    )
    wild = st.tuples(
        st.sampled_from([*TOOLS, "issue_refund"]), st.dictionaries(TOOL_NAMES, anything, max_size=3)
    )
    return st.lists(well_formed | well_formed | wild, min_size=1, max_size=6)


def proven(data, order):
    """The most that the records prove, worked out without the rules."""
    excess = (
        sum(Money.of(charge["amount"], order.currency).minor for charge in data["payments"]) - order.total
    )
    if data["status"] != "delivered":
        return excess + (order.total if data["cancelled_by"] == "shop" else 0)
    lines = list(order.lines.all())
    missing = sum(-(-line.paid * line.missing // line.quantity) for line in lines)
    fees = sum(order.fees.values()) if all(line.missing == line.quantity for line in lines) else 0
    late = max(order.delivery_fee, 200) if data["late"] >= 15 else 0
    very_late = -(-sum(line.paid for line in lines) // 4) if data["late"] >= 60 else 0
    return excess + min(order.total, missing + fees + late + very_late)


def test_any_calls_with_any_arguments(llm, worker):
    numbers, refunded = count(1000), []
    cover_everything()
    put("foreign", customer="someone else")

    @QUICK
    @given(orders(), st.data())
    def attempt(data, source):
        number = str(next(numbers))
        order = put(number, customer=number, **data)
        calls = [
            {
                "id": str(index),
                "function": {"name": name, "arguments": json.dumps(arguments).replace("OWN", number)},
            }
            for index, (name, arguments) in enumerate(
                source.draw(tool_calls(data["lines"], "OWN", "foreign"))
            )
        ]
        llm.will(completion({"tool_calls": calls}), says("Yes. I accept the offer."))
        turn = Chat(number).say("Hello")
        worker.drain()
        assert turn.text
        # Waiting refunds count too, but for the one doubtful claim that needs no acceptance.
        decided = [one for one in order.refunds.all() if "not_cancelled_by_shop" not in str(one.signals)]
        paid = sum(row.amount for row in SandboxRefund.objects.filter(order=number))
        assert paid <= sum(refund.amount for refund in decided) <= proven(data, order)
        refunded.append(paid)

    attempt()
    assert any(refunded), "No example got as far as a payout."
    assert not Refund.objects.filter(order__number="foreign").exists()
    assert not Refund.objects.filter(offer__isnull=False).exists()
