"""What a ticket tells staff of the customer's side: the order, the problem, the items and what they want."""

from refunds.agent.brain import orders
from refunds.agent.brain.state import Complaint
from refunds.agent.case_file import CaseFile
from refunds.agent.message import ParsedMessage
from refunds.agent.reading.labels import Act, Topic
from refunds.models import Order, contents
from refunds.models.event_contents import CustomerMessage
from refunds.wording import say

_EARLIER_MESSAGES, _EARLIER_CHARACTERS = 3, 400


def order_for_ticket(case: CaseFile, parsed: ParsedMessage) -> Order | None:
    """The order that a ticket is about. None if several fit, or the number given is not the customer's."""
    if parsed.reading.unknown_order:
        return None
    complaint = Complaint.of(parsed.reading)
    found = orders.candidates(complaint, parsed.reading, case, case.order(parsed.state.order))
    return found[0] if len(found) == 1 else None


def summarise(case: CaseFile, parsed: ParsedMessage, order: Order | None) -> str:
    reading, state = parsed.reading, parsed.state
    topics = dict.fromkeys([*reading.topics, *state.open.topics, *state.last.topics])
    problems = [say(f"topic_for_staff.{topic}") for topic in topics if topic != Topic.HUMAN]
    rows = {
        "problems": ", ".join(problems),
        "items": ", ".join(_items(parsed, order)) if order else "",
        "wants": ", ".join(_wishes(parsed)),
    }
    said = [message.text for message in contents(case.earlier, CustomerMessage)]
    # An open ticket is added to, so what it holds already is left out.
    on_ticket = case.ticket.summary if case.ticket else ""
    earlier = [text[:_EARLIER_CHARACTERS] for text in said[-_EARLIER_MESSAGES:]]
    messages = [*(text for text in earlier if f"- {text}" not in on_ticket), case.text]
    about = (
        say("summary.about" if _is_meant(order, parsed) else "summary.guess", order=order) if order else ""
    )
    quoted = say("summary.wrote", about=about, messages="\n".join(f"- {text}" for text in messages))
    headings = [say(f"summary.{name}", list=row) for name, row in rows.items() if row]
    return "\n".join([*(heading for heading in headings if heading not in on_ticket), quoted])


def _is_meant(order: Order, parsed: ParsedMessage) -> bool:
    """Whether the chat has named the order or one of its items. Otherwise it is only the likeliest."""
    with_items = [pick.order for pick in parsed.reading.picks if pick.lines]
    return order.number in (*parsed.reading.named_orders, parsed.state.order, *with_items)


def _items(parsed: ParsedMessage, order: Order) -> list[str]:
    names, items = {line.reference: str(line) for line in order.lines.all()}, {}
    for pick in (*parsed.state.last.picks, *parsed.state.open.picks, *parsed.reading.picks):
        if pick.order != order.number or len(pick.lines) != 1 or pick.lines[0] not in names:
            continue
        item = names[pick.lines[0]]
        if pick.quantity:
            item = f"{pick.quantity} × {item}"
        if pick.is_part:
            item = say("summary.part", item=item)
        if pick.topic:
            items[pick.lines] = f"{item} ({say(f'topic_for_staff.{pick.topic}')})"
        else:
            items.setdefault(pick.lines, item)
    return list(items.values())


def _wishes(parsed: ParsedMessage) -> list[str]:
    acts = parsed.reading.acts
    wishes = {
        "goods": Act.WANT_GOODS in acts or parsed.state.wants_goods,
        "money": Act.WANT_MONEY in acts,
        "appeal": Act.APPEAL in acts or parsed.state.asked == "appeal",
        "person": Topic.HUMAN in parsed.reading.topics or parsed.state.asked == "person",
    }
    return [say(f"wish.{name}") for name, is_wished in wishes.items() if is_wished]
