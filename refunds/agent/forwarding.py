"""Messages that are for staff, and that no brain answers."""

from refunds.agent.case_file import CaseFile
from refunds.agent.message import ParsedMessage
from refunds.agent.summary import order_for_ticket, summarise
from refunds.models import Ticket
from refunds.models.event_contents import HandOffNote
from refunds.services.chat.events import append
from refunds.services.chat.presence import staff_are_there, what_happens_next
from refunds.services.chat.staff_chat import record_answer
from refunds.services.chat.tickets import hand_off
from refunds.wording import say


def pass_to_staff(case: CaseFile, parsed: ParsedMessage) -> str | None:
    """Pass on a message meant for staff. Returns the reply, maybe empty, or None if the agent must answer."""
    conversation, sent, reading = case.conversation, case.sent, parsed.reading
    if sent.form:
        said = hand_off(conversation_id=conversation.pk, reason=Ticket.Reason.FORM, summary=case.text)[1]
        return "" if conversation.with_staff else said
    if conversation.with_staff:
        note_forwarded(case)
        return ""
    if sent.person:
        order, reason = order_for_ticket(case, parsed), Ticket.Reason.CUSTOMER_ASKED
        summary = summarise(case, parsed, order)
        return hand_off(conversation_id=conversation.pk, reason=reason, summary=summary, order=order)[1]
    if sent.order or not conversation.staff_seq:
        return None
    # An answer to staff's question may come in two parts, but not with something else in the second.
    # A problem told of that same order is more of the answer.
    turns_away = reading.is_plain and reading.topics and (reading.named_orders or not reading.problems)
    is_new_matter = bool(reading.questions or turns_away) or parsed.is_button
    allow_follow_up = bool(sent.photo) or not is_new_matter
    is_answer = record_answer(
        conversation=conversation, message=case.message, allow_follow_up=allow_follow_up
    )
    return say("news.answer_passed") if is_answer and not sent.photo else None


def note_forwarded(case: CaseFile) -> None:
    """While staff have the chat, show the customer that their message went to them."""
    conversation = case.conversation
    record_answer(conversation=conversation, message=case.message)
    later = "" if staff_are_there(conversation) else what_happens_next(conversation)
    append(conversation.pk, HandOffNote(text=f"{say('handoff.forwarded')} {later}".strip(), forwarded=True))
