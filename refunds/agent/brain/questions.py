"""The questions that the built-in brain asks, each with its buttons."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.text import Truncator

from refunds.agent.brain.memo import Meaning
from refunds.agent.brain.plan import Plan
from refunds.agent.brain.topics import Topic
from refunds.models import Order, OrderLine
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import Problem
from refunds.wording import say

_MAX_BUTTONS = 8
_MENU = {
    Topic.DELAY: Problem.LATE,
    Topic.MISSING_ITEM: Problem.MISSING_ITEM,
    Topic.WRONG_ITEM: Problem.WRONG_ITEM,
    Topic.QUALITY: Problem.QUALITY,
    Topic.NOT_DELIVERED: Problem.NOT_DELIVERED,
    Topic.CHARGED_TWICE: Problem.CHARGED_TWICE,
    Topic.CANCEL: Problem.CANCEL,
    Topic.RETURN: Problem.RETURN,
}


def ask_problem(plan: Plan, question: str, policy: PolicyValues | None) -> None:
    topics = [topic for topic, problem in _MENU.items() if policy and problem in policy.problems]
    buttons = {say(f"topic.{topic}"): Meaning(topic=topic) for topic in (*topics, Topic.REFUND_STATUS)}
    plan.question, plan.memo.asked, plan.memo.buttons = question, "problem", buttons | _person()


def ask_order(plan: Plan, orders: Sequence[Order]) -> None:
    def label(order: Order) -> str:
        placed = timezone.localtime(order.placed_at)
        details = [order.merchant, f"{placed.day} {placed:%b}", str(order.money(order.total))]
        return say("ask.order_label", order=order, details=", ".join(filter(None, details)))

    buttons = {
        label(order): Meaning(order=order.number, detail=_contents(order)) for order in orders[:_MAX_BUTTONS]
    }
    question = say("ask.order" if len(orders) > 1 else "ask.this_order")
    plan.question, plan.memo.asked, plan.memo.buttons = question, "order", buttons | _person()


def ask_items(
    plan: Plan, topic: Topic, order: Order, lines: Sequence[OrderLine], *, among: bool = False
) -> None:
    buttons: dict[str, Meaning] = {}
    for line in lines[: _MAX_BUTTONS * 2]:
        label = str(line) if str(line) not in buttons else f"{line} ({line.reference})"
        buttons[label] = Meaning(
            lines=[line.reference], most=line.quantity, detail=str(order.money(line.unit_price))
        )
    everything = "ask.both" if len(lines) == 2 else "ask.all" if among else "ask.everything"
    buttons[say(everything)] = Meaning(lines=[line.reference for line in lines], everything=True)
    question = say("ask.which_one", order=order) if among else say(f"ask.{topic}", order=order)
    plan.question, plan.memo.asked, plan.memo.buttons = question, "items", buttons


def ask_quantity(plan: Plan, line: OrderLine) -> None:
    counts = [*range(1, min(line.quantity, _MAX_BUTTONS)), line.quantity]
    plan.question, plan.memo.asked = say("ask.quantity", bought=line.quantity, name=line.name), "quantity"
    plan.memo.buttons = {str(count): Meaning(quantity=count) for count in counts}


def ask_if_settled(plan: Plan) -> None:
    plan.question, plan.memo.asked = say("ask.billing"), "billing"
    plan.memo.buttons = {
        say("ask.settled"): Meaning(verdict="settled"),
        say("ask.unsettled"): Meaning(verdict="unsettled"),
    }


def offer_person(plan: Plan, question: str) -> None:
    plan.question, plan.memo.asked, plan.memo.buttons = question, "person", _person()


def _contents(order: Order) -> str:
    return Truncator(", ".join(line.name for line in order.lines.all())).chars(80)


def _person() -> dict[str, Meaning]:
    return {say("button.person"): Meaning(topic=Topic.HUMAN)}
