"""Messages that are for staff, and that no brain answers."""

from refunds.agent.case_file import CaseFile
from refunds.agent.message import ParsedMessage
from refunds.agent.reading.labels import Act, Topic
from refunds.agent.reading.reading import Reading
from refunds.agent.summary import order_for_ticket, summarise
from refunds.models import Refund, Ticket
from refunds.models.event_contents import HandOffNote
from refunds.rules.terms import Problem
from refunds.services.chat.events import append
from refunds.services.chat.presence import staff_are_there, what_happens_next
from refunds.services.chat.staff_chat import questions_to, record_answer
from refunds.services.chat.tickets import hand_off
from refunds.wording import say


def pass_to_staff(case: CaseFile, parsed: ParsedMessage) -> str | None:
    """Pass on a message meant for staff. Returns the reply, maybe empty, or None if the agent must answer."""
    conversation, sent = case.conversation, case.sent
    if sent.form:
        said = hand_off(conversation_id=conversation.pk, reason=Ticket.Reason.FORM, summary=case.text)[1]
        return "" if conversation.with_staff else said
    if conversation.with_staff:
        _take_as_answer(case, parsed)
        note_forwarded(case)
        return ""
    if sent.person:
        order, reason = order_for_ticket(case, parsed), Ticket.Reason.CUSTOMER_ASKED
        summary = summarise(case, parsed, order)
        return hand_off(conversation_id=conversation.pk, reason=reason, summary=summary, order=order)[1]
    is_answer, still_open = _take_as_answer(case, parsed)
    reminders = [say("news.question_waits", order=refund.order) for refund in still_open[:1]]
    if is_answer and not sent.photo:
        return " ".join([say("news.answer_passed"), *reminders])
    return (
        reminders[0]
        if reminders and _is_small_talk(parsed.reading) and not (sent.photo or parsed.is_button)
        else None
    )


def _take_as_answer(case: CaseFile, parsed: ParsedMessage) -> tuple[bool, list[Refund]]:
    """Record the message as the answer to one of staff's questions, if it is one.

    Returns whether it is, and the refunds whose questions are still open.
    """
    asked = questions_to(case.conversation, case.message)
    unanswered = [refund for refund in asked if not refund.answered_at]
    for refund in (*unanswered, *asked):
        if case.sent.photo or not (parsed.is_button or _is_another_matter(parsed.reading, refund)):
            record_answer(refund=refund, message=case.message)
            return True, [other for other in unanswered if other != refund]
    return False, unanswered


def _is_another_matter(reading: Reading, refund: Refund) -> bool:
    if _is_small_talk(reading) or reading.asks_for_a_person:
        return True
    if reading.named_orders and refund.order.number not in reading.named_orders:
        return True
    only_asks = reading.is_plain and reading.acts.isdisjoint([Act.YES, Act.NO]) and not reading.problems
    if (reading.questions or Topic.REFUND_STATUS in reading.topics) and (only_asks or refund.answered_at):
        return True
    lines = refund.lines.all()
    claimed = {(refund.order.number, line.part.removeprefix("line:")) for line in lines}
    faulted = [pick for pick in reading.picks if pick.topic and pick.lines]
    same_item = {pick.mention for pick in faulted if (pick.order, pick.lines[0]) in claimed}
    if any(pick.mention not in same_item for pick in faulted):
        return True
    # "It never came" or "the bag was wet" may well be the answer. These can only be new.
    problems = {line.problem for line in lines}
    new = {
        Topic.CHARGED_TWICE: Problem.CHARGED_TWICE,
        Topic.DELAY: Problem.LATE,
        Topic.CANCEL: Problem.CANCEL,
    }
    is_delivery_in_doubt = Problem.NOT_DELIVERED in problems
    return reading.is_sure and any(
        topic in reading.topics
        and problem not in problems
        and not (topic == Topic.DELAY and is_delivery_in_doubt)
        for topic, problem in new.items()
    )


def _is_small_talk(reading: Reading) -> bool:
    says_more = reading.topics or reading.questions or reading.picks or reading.count
    return bool(reading.acts) and reading.acts <= {Act.GREET, Act.THANKS} and not says_more


def note_forwarded(case: CaseFile) -> None:
    """While staff have the chat, show the customer that their message went to them."""
    conversation = case.conversation
    later = "" if staff_are_there(conversation) else what_happens_next(conversation)
    append(conversation.pk, HandOffNote(text=f"{say('handoff.forwarded')} {later}".strip(), forwarded=True))
