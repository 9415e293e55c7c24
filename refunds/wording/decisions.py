"""What the customer is told about their claims."""

from collections.abc import Sequence

from refunds.models import Offer, Order, Refund, RefundLine
from refunds.rules.decide import Decline
from refunds.rules.terms import ITEM_PROBLEMS, Remedy, Rule
from refunds.wording.cards import offer_lines
from refunds.wording.items import item_names
from refunds.wording.phrases import explain, listed, say
from refunds.wording.status import how_to_return, order_status, refund_status

_NOTHING_TO_APPEAL = (
    "already_refunded",
    "on_its_way",
    "not_overdue",
    "not_delivered_yet",
    "still_to_come",
    "not_sent_yet",
    "only_held",
    "already_replaced",
)


def narrate(
    order: Order,
    refunds: Sequence[Refund],
    offers: Sequence[Offer],
    declined: Sequence[Decline],
    wants: Remedy,
) -> str:
    """What is being paid, what is not and why, and last what the customer may accept."""
    paragraphs = [
        _granted(order, refunds),
        declines_in_words(order, declined),
        *(_offered(offer, wants) for offer in offers),
    ]
    return "\n\n".join(paragraph for paragraph in paragraphs if paragraph)


def can_appeal(declined: Sequence[Decline]) -> bool:
    return any(decline.reason.code not in _NOTHING_TO_APPEAL for decline in declined)


def would_you_like(offer: Offer) -> str:
    """It names one remedy, so that a yes cannot be mistaken."""
    return say(f"offer.ask_{offer.remedy}" if len(offer.remedies) > 1 else "offer.ask")


def _offered(offer: Offer, wants: Remedy) -> str:
    lines = offer_lines(offer)
    sentences = [] if wants in offer.remedies else [say(f"offer.no_{wants}")]
    facts = {"amount": offer.money, "order": offer.order, "items": item_names(lines)}
    sentences.append(say(f"offer.{_kind_of(offer)}", subjects=_subjects(lines), **facts))
    if owed := sum(line.owed for line in lines):
        sentences.append(say("refund.owed", amount=offer.order.money(owed)))
    if others := [say(f"remedy.{remedy}", amount=offer.money) for remedy in offer.remedies[1:]]:
        sentences.append(say("offer.others", remedies=listed(others, "or")))
    if offer.needs_review:
        sentences.append(say("offer.wants_photo" if offer.wants_photo else "offer.needs_review"))
    return " ".join([*sentences, would_you_like(offer)])


def _kind_of(offer: Offer) -> str:
    rules = {line["rule"] for line in offer.lines}
    if offer.remedy == Remedy.CREDIT and Rule.RETURN in rules:
        return "credit_once_back"
    if offer.remedy != Remedy.MONEY:
        return offer.remedy
    if not offer.amount:
        return "cancel_unpaid"
    if Rule.NOT_RECEIVED in rules and offer.order.is_in_transit:
        return "lost"
    kinds = (Rule.CANCEL, Rule.OVERDUE, Rule.NOT_RECEIVED, Rule.RETURN)
    return next((kind for kind in kinds if kind in rules), "items")


def _granted(order: Order, refunds: Sequence[Refund]) -> str:
    sentences = []
    unasked = [line for refund in refunds if not refund.offer_id for line in refund.lines.all()]
    # With a time missing from the records, the delay is for staff to find.
    doubtful = any(signal["code"] == "times_unknown" for refund in refunds for signal in refund.signals)
    if findings := _findings([line for line in unasked if not (doubtful and line.rule == Rule.LATE)]):
        sentences += [say("outcome.sorry"), say("outcome.found", order=order, findings=findings)]
    if any(refund.cancels and refund.status not in Refund.WAITING for refund in refunds):
        sentences.append(say("outcome.order_cancelled", order=order))
    for status in (Refund.Status.PROCESSING, *Refund.WAITING):
        if amount := sum(refund.amount for refund in refunds if refund.status == status and refund.is_money):
            sentences.append(say(f"outcome.{status}", amount=order.money(amount), order=order))
    sentences += [refund_status([refund]) for refund in refunds if not refund.is_money]
    if owed := sum(refund.owed.minor for refund in refunds):
        sentences.append(say("refund.owed", amount=order.money(owed)))
    # The rest of how to return is on the receipt.
    where = [text for refund in refunds for text in how_to_return(refund)[:1]]
    return "\n\n".join(filter(None, [" ".join(sentences), *where]))


def _findings(lines: Sequence[RefundLine]) -> list[str]:
    rules = {Rule.LATE if line.rule == Rule.VERY_LATE else line.rule for line in lines}
    missing = [line for line in lines if line.rule == Rule.MARKED_MISSING]
    names = {Rule.MARKED_MISSING: "several_missing"} if sum(line.units for line in missing) != 1 else {}
    told = (Rule.LATE, Rule.MARKED_MISSING, Rule.CANCELLED, Rule.DUPLICATE, Rule.EXCESS)
    return [
        say(f"finding.{names.get(rule, rule)}", items=item_names(missing)) for rule in told if rule in rules
    ]


def _subjects(lines: Sequence[RefundLine]) -> list[str]:
    if any(line.rule == Rule.WHOLE_ORDER_UNUSABLE for line in lines):
        return [say("subject.everything")]
    problems = dict.fromkeys(line.problem for line in lines if line.problem in ITEM_PROBLEMS)
    groups = {problem: [line for line in lines if line.problem == problem] for problem in problems}
    return [say(f"subject.{problem}", items=item_names(group)) for problem, group in groups.items()]


def declines_in_words(order: Order, declined: Sequence[Decline]) -> str:
    if not declined:
        return ""
    holding = order.refunds.filter(status__in=Refund.HOLDING).select_related("order")
    statuses = {"status": order_status(order), "refunds": refund_status(holding)}
    sentences: dict[tuple[str, str], str] = {}
    for decline in declined:
        problem = say(f"problem.{decline.claim.problem}")
        key = (decline.reason.code, problem if decline.reason.code == "not_covered" else "")
        if key not in sentences:
            said = " ".join(sentences.values())
            # Each status is said once, however many of the reasons refer to it.
            facts = {name: "" if text in said else text for name, text in statuses.items()}
            sentences[key] = explain("decline", decline.reason, order=order, problem=problem, **facts).strip()
    closing = [say("decline.offer_person")] if can_appeal(declined) else []
    return " ".join([*sentences.values(), *closing])
