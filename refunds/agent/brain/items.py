"""Which items a complaint is about and how many of each, and what is still unclear about them."""

from collections.abc import Sequence

from refunds.agent.brain.claims import refunded_units
from refunds.agent.brain.exchange import Exchange
from refunds.agent.brain.state import Complaint
from refunds.agent.reading.labels import ITEM_TOPICS, Act, Detail, Topic
from refunds.agent.reading.reading import Pick
from refunds.models import Order, OrderLine
from refunds.wording import say


def item_picks(complaint: Complaint, exchange: Exchange, order: Order, offered: Sequence[Pick]) -> list[Pick]:
    """At least one pick for each of the complaint's item topics. Some may be unclear."""
    lines = {line.reference: line for line in order.lines.all()}
    # The shop may have changed the order since a pick was stored.
    known = [pick for pick in complaint.picks if lines.keys() >= set(pick.lines)]
    topics = [topic for topic in complaint.topics if topic in ITEM_TOPICS]
    picks = [pick for pick in known if pick.topic in topics]
    taken = {pick.lines for pick in picks}
    untaken = [pick for pick in known if pick.lines not in taken]
    named = [pick for pick in untaken if not pick.topic and (pick.lines or pick.is_part)]
    for topic in topics:
        if any(pick.topic == topic and pick.lines for pick in picks):
            continue
        if named:
            found, named = [pick.with_topic(topic) for pick in named], []
        elif Detail.EVERYTHING in complaint.details:
            fine = (*complaint.fine, *exchange.reading.fine)
            spared = [pick for pick in (*picks, *fine) if pick.order == order.number]
            found = all_but([pick for pick in spared if pick.topic != topic], topic, order)
        else:
            found = _implied_items(exchange, topic, order, [pick for pick in picks if pick.topic == topic])
        picks = [*(pick for pick in picks if pick.topic != topic or not found), *found]
        is_all_claimed = len({pick.lines for pick in picks if len(pick.lines) == 1}) == len(lines)
        if all(pick.topic != topic for pick in picks) and not is_all_claimed:
            picks.append(Pick(order=order.number, topic=topic))
    if not exchange.does(Act.ADD, Act.CORRECT):
        # Saying it again changes no count.
        counts = {(pick.lines, pick.topic): pick.quantity for pick in offered}
        picks = [pick.with_quantity(pick.quantity or counts.get((pick.lines, pick.topic))) for pick in picks]
    # Nobody sends back a part: whoever returns the bag with the broken strap returns the bag.
    picks = [one.model_copy(update={"is_part": False}) if one.topic == Topic.RETURN else one for one in picks]
    return _without_repeats([_with_known_quantity(pick, lines) for pick in picks], lines)


def is_clear(pick: Pick, order: Order) -> bool:
    bought = {line.reference: line.quantity for line in order.lines.all()}
    return len(pick.lines) == 1 and 0 < (pick.quantity or 0) <= bought.get(pick.lines[0], 0)


def merge_with_offer(new: list[Pick], offered: list[Pick], exchange: Exchange, order: Order) -> list[Pick]:
    """The new picks, and those of the open offer that they leave standing."""
    fine = exchange.reading.lines_fine(order.number)
    standing = [pick for pick in offered if pick.lines[0] not in fine]
    if exchange.does(Act.CORRECT) and len(standing) == len(offered):
        standing = _after_correction(new, standing)
    if exchange.does(Act.ADD) and not exchange.does(Act.CORRECT):
        new = [_on_top_of(pick, standing, order) for pick in new]
    restated = {(pick.lines, pick.topic, pick.is_part) for pick in new}
    # A second problem with the only unit is that problem told in other words.
    single_units = {(line.reference,) for line in order.lines.all() if line.quantity == 1}
    retold = {pick.lines for pick in new if pick.lines in single_units}
    kept = [pick for pick in standing if (pick.lines, pick.topic, pick.is_part) not in restated]
    return [*(pick for pick in kept if pick.lines not in retold), *new]


def all_but(spared: Sequence[Pick], topic: Topic | None, order: Order) -> list[Pick]:
    """A pick for every line but those spared, or none at all if it is unclear which are spared."""
    if any(not pick.lines for pick in spared):
        return []
    left_out = {line for pick in spared for line in pick.lines}
    lines = [line for line in order.lines.all() if line.reference not in left_out]
    return [_pick(order, line, topic, line.quantity) for line in lines]


def _pick(order: Order, line: OrderLine, topic: Topic | None, quantity: int | None) -> Pick:
    return Pick(order=order.number, lines=(line.reference,), topic=topic, quantity=quantity)


def _implied_items(exchange: Exchange, topic: Topic, order: Order, unplaced: Sequence[Pick]) -> list[Pick]:
    """The items meant by a complaint that names none of the order's."""
    lines = list(order.lines.all())
    if len(lines) == 1:
        # Something that is not the one item, and is missing, belonged to it.
        is_part = any(pick.is_part or topic == Topic.MISSING_ITEM for pick in unplaced)
        quantity = exchange.reading.count.units(lines[0].quantity)
        return [_pick(order, lines[0], topic, quantity).model_copy(update={"is_part": is_part})]
    refunded = {line for line, _ in refunded_units(order)}
    marked = [line for line in lines if line.missing and line.reference not in refunded]
    if topic != Topic.MISSING_ITEM or not marked or any(pick.is_part for pick in unplaced):
        return []
    exchange.plan.closing = say("chat.anything_else_missing")
    return [_pick(order, line, topic, line.missing) for line in marked]


def _with_known_quantity(pick: Pick, lines: dict[str, OrderLine]) -> Pick:
    if pick.quantity or len(pick.lines) != 1:
        return pick
    line = lines[pick.lines[0]]
    if line.quantity == 1:
        return pick.with_quantity(1)
    if pick.topic == Topic.MISSING_ITEM and line.missing and not pick.is_part:
        return pick.with_quantity(line.missing)
    return pick.with_quantity(line.quantity) if pick.is_plural else pick


def _without_repeats(picks: Sequence[Pick], lines: dict[str, OrderLine]) -> list[Pick]:
    """Drop duplicate picks. People name one item several times, and in several ways."""
    placed = [pick for pick in picks if len(pick.lines) == 1]
    kept: dict[tuple[object, ...], Pick] = {}
    for pick in picks:
        if any(_is_superseded(pick, other, lines) for other in placed):
            continue
        # One unit has one problem. Of two counts, the later stands.
        is_one_unit = len(pick.lines) == 1 and lines[pick.lines[0]].quantity == 1
        key = (pick.lines, None if is_one_unit else pick.topic, pick.is_part)
        if key not in kept or (pick.quantity and not is_one_unit):
            kept[key] = pick
    return list(kept.values())


def _is_superseded(pick: Pick, other: Pick, lines: dict[str, OrderLine]) -> bool:
    """Whether `other`, which is on exactly one line, says the same as `pick` and says it better."""
    if not pick.lines:
        # Beside a wrong item, what is not on the order is what came in its place.
        return pick.topic == other.topic == Topic.WRONG_ITEM
    if len(pick.lines) > 1:
        return other.lines[0] in pick.lines
    if pick.lines != other.lines or pick.is_part == other.is_part or lines[pick.lines[0]].quantity > 1:
        return False
    # An item that lacks a part has come. But if it was cold as well, all of it is claimed.
    if pick.is_part:
        return other.topic == Topic.QUALITY
    return pick.topic != Topic.QUALITY


def _after_correction(new: Sequence[Pick], offered: Sequence[Pick]) -> list[Pick]:
    """The offered picks that still stand. "No, the lassi was cold" leaves what was missing as it is."""
    by_line = {pick.lines: pick for pick in offered}
    amended = [pick for pick in new if (old := by_line.get(pick.lines)) and _terms(old) != _terms(pick)]
    if len(amended) == len(new):
        return [pick for pick in offered if all(pick.lines != other.lines for other in amended)]
    topics = {pick.topic for pick in new}
    # With a problem that the offer lacks, they correct the whole of it.
    if not topics <= {pick.topic for pick in offered}:
        return []
    return [pick for pick in offered if pick.topic not in topics]


def _terms(pick: Pick) -> tuple[object, ...]:
    return pick.topic, pick.quantity, pick.is_part


def _on_top_of(pick: Pick, offered: Sequence[Pick], order: Order) -> Pick:
    """Add "one more naan" to those already offered or refunded."""
    if not is_clear(pick, order) or pick.is_part or not pick.topic:
        return pick
    same = [one.quantity or 0 for one in offered if (one.lines, one.topic) == (pick.lines, pick.topic)]
    earlier = max([refunded_units(order)[pick.lines[0], pick.topic], *same])
    bought = next(line.quantity for line in order.lines.all() if line.reference == pick.lines[0])
    return pick.with_quantity(min(bought, earlier + (pick.quantity or 0)))
