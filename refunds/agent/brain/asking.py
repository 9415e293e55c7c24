"""The questions that the built-in brain asks, each with its buttons."""

from collections.abc import Sequence

from django.utils.text import Truncator

from refunds.agent.brain.claims import picks_of
from refunds.agent.brain.exchange import Exchange
from refunds.agent.brain.state import Button, Complaint
from refunds.agent.reading.labels import Topic
from refunds.agent.reading.reading import Pick
from refunds.models import Offer, Order, OrderLine, Refund
from refunds.rules.terms import Problem, Remedy
from refunds.wording import say, show
from refunds.wording.decisions import would_you_like
from refunds.wording.phrases import day_of

_MAX_BUTTONS = 8
_MOST_GUESSES = 3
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
MENU_TOPICS = (*_MENU, Topic.REFUND_STATUS)


def ask_problem(exchange: Exchange, question: str, among: Sequence[Topic] = tuple(_MENU)) -> None:
    """Ask what went wrong, with a button for each of these problems that the policy covers."""
    order = exchange.order or next(iter(exchange.case.orders), None)
    covered = exchange.case.policies[order.number].problems if order else ()
    topics = [topic for topic in among if _MENU[topic] in covered]
    if len(among) == len(_MENU):
        topics.append(Topic.REFUND_STATUS)
    buttons = topic_buttons(topics)
    if len(among) == len(_MENU) and any(
        one.is_in_transit or one.unsent_lines for one in exchange.case.orders
    ):
        buttons = {say("topic.tracking"): Button(topic=Topic.DELAY, verdict="tracking")} | buttons
    exchange.ask("problem", question, buttons)
    exchange.state.offer_person()


def ask_guess(exchange: Exchange) -> None:
    """Say what the message looked like, and ask whether that is right."""
    reading = exchange.reading
    exchange.state.open = Complaint.of(reading).model_copy(update={"topics": [reading.guesses[0]]})
    question = say("ask.guess", problem=say(f"understood.{reading.guesses[0]}"))
    exchange.ask("guess", question, topic_buttons(reading.guesses[:_MOST_GUESSES]))
    exchange.state.buttons[say("ask.something_else")] = Button(verdict="no")
    exchange.state.offer_person()


def ask_order(exchange: Exchange, orders: Sequence[Order]) -> None:
    buttons = {}
    for order in orders[:_MAX_BUTTONS]:
        details = [order.merchant, day_of(order.placed_at), show(order.money(order.total))]
        label = say("ask.order_label", order=order, details=", ".join(filter(None, details)))
        contents = Truncator(", ".join(line.name for line in order.lines.all())).chars(80)
        buttons[label] = Button(order=order.number, detail=contents)
    if problems := [say(f"understood.{topic}") for topic in exchange.state.open.topics]:
        exchange.tell(say("chat.understood", problems=problems))
    exchange.ask("order", say("ask.order" if len(orders) > 1 else "ask.this_order"), buttons)
    exchange.state.offer_person()


def ask_about(exchange: Exchange, pick: Pick, order: Order) -> None:
    """Ask for what the pick lacks: its item, which of several, or how many."""
    lines = [line for line in order.lines.all() if line.reference in pick.lines]
    if len(lines) == 1:
        _ask_quantity(exchange, lines[0])
    elif lines:
        everything = say("ask.both" if len(lines) == 2 else "ask.all")
        _ask_items(exchange, say("ask.which_one", order=order), lines, everything)
    else:
        question = say("ask.part_of_which" if pick.is_part else f"ask.{pick.topic}", order=order)
        _ask_items(exchange, question, list(order.lines.all()), say("ask.everything"))


def ask_again(exchange: Exchange) -> None:
    """Repeat our question about the waiting complaint, after a remark or a question of theirs."""
    before, order = exchange.before, exchange.order
    exchange.state.open = before.open
    unclear = [pick for pick in before.open.picks if order and pick.order == order.number and pick.topic]
    if before.asked == "remedy":
        ask_remedy(exchange)
    elif before.asked == "order":
        several = sum(bool(button.order) for button in before.buttons.values()) > 1
        exchange.ask("order", say("ask.order" if several else "ask.this_order"), dict(before.buttons))
    elif order:
        ask_about(exchange, unclear[0] if unclear else Pick(topic=before.open.topics[0]), order)


def ask_remedy(exchange: Exchange) -> None:
    exchange.ask("remedy", say("ask.remedy"), {say("ask.refund_instead"): Button(verdict="check")})
    exchange.state.offer_person()


def offer_question(offer: Offer) -> str:
    if offer.remedy != Remedy.MONEY:
        return would_you_like(offer)
    return say("ask.cancel" if offer.cancels else "ask.offer", amount=offer.money, order=offer.order)


def offer_reminder(offer: Offer) -> str:
    if offer.remedy != Remedy.MONEY:
        return would_you_like(offer)
    phrase = "chat.cancellation_waits" if offer.cancels else "chat.offer_stands"
    return say(phrase, amount=offer.money, order=offer.order)


def ask_offer_again(exchange: Exchange, offer: Offer) -> None:
    exchange.ask("offer", offer_question(offer), yes_and_no())
    exchange.state.about = offer.pk


def ask_withdraw(exchange: Exchange, refund: Refund) -> None:
    """Ask whether to withdraw a refund. It goes whole, so whatever has not turned up is claimed anew."""
    lines = refund.lines.all()
    rest = Complaint()
    if found := exchange.reading.lines_fine(refund.order.number):
        rest = Complaint.about([pick for pick in picks_of(lines, refund.order) if pick.lines[0] not in found])
        problems = {line.problem for line in lines}
        rest.topics += [topic for topic in (Topic.DELAY, Topic.CHARGED_TWICE) if _MENU[topic] in problems]
    exchange.state.order, exchange.state.about, exchange.state.open = refund.order.number, refund.pk, rest
    phrase = "ask.withdraw_some" if rest.topics else "ask.withdraw"
    exchange.ask("withdraw", say(phrase, amount=refund.money, order=refund.order), yes_and_no())


def ask_if_settled(exchange: Exchange) -> None:
    yes, no = Button(verdict="settled"), Button(verdict="unsettled")
    exchange.ask("billing", say("ask.billing"), {say("ask.settled"): yes, say("ask.unsettled"): no})


def offer_person(exchange: Exchange, question: str) -> None:
    exchange.ask("person", question, {})
    exchange.state.offer_person()


def _ask_items(exchange: Exchange, question: str, lines: Sequence[OrderLine], everything: str) -> None:
    buttons: dict[str, Button] = {}
    for line in lines[: _MAX_BUTTONS * 2]:
        label = str(line) if str(line) not in buttons else f"{line} ({line.reference})"
        price = show(line.order.money(line.unit_price))
        buttons[label] = Button(lines=[line.reference], most=line.quantity, detail=price)
    exchange.ask("items", question, buttons | {everything: Button(everything=True)})


def _ask_quantity(exchange: Exchange, line: OrderLine) -> None:
    counts = [*range(1, min(line.quantity, _MAX_BUTTONS)), line.quantity]
    question = say("ask.quantity", bought=line.quantity, name=line.name)
    if len(exchange.case.orders) > 1:
        question = f"{say('chat.about_order', order=line.order)} {question}"
    exchange.ask("quantity", question, {str(count): Button(quantity=count) for count in counts})


def topic_buttons(topics: Sequence[Topic]) -> dict[str, Button]:
    return {say(f"topic.{topic}"): Button(topic=topic) for topic in topics}


def yes_and_no() -> dict[str, Button]:
    return {say("button.confirm"): Button(verdict="yes"), say("button.drop"): Button(verdict="no")}
