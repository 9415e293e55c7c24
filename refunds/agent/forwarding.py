"""Messages that are for staff, and that no brain answers."""

from refunds.agent.brain.cues import has_cue
from refunds.agent.brain.memo import pressed
from refunds.agent.brain.text import normalise
from refunds.agent.brain.topics import Topic, phrased
from refunds.agent.case_file import CaseFile
from refunds.models import Event, Ticket
from refunds.services.events import append
from refunds.services.presence import staff_are_there, what_happens_next
from refunds.services.staff_chat import take_answer
from refunds.services.tickets import hand_off
from refunds.wording import say


def pass_to_staff(case: CaseFile) -> str | None:
    """The reply, which is empty while staff have the chat. None if the message is the agent's."""
    conversation, data = case.conversation, case.message.data
    is_urgent = Topic.SAFETY in phrased(text := normalise(case.text), "sure")
    if "form" in data:
        reason = Ticket.Reason.SAFETY if is_urgent else Ticket.Reason.FORM
        said = hand_off(conversation_id=conversation.pk, reason=reason, summary=case.text)[1]
        return "" if conversation.with_staff else said
    if conversation.with_staff:
        take_answer(conversation=conversation, message=case.message)
        if is_urgent and not (case.ticket and case.ticket.priority == Ticket.Priority.URGENT):
            hand_off(conversation_id=conversation.pk, reason=Ticket.Reason.SAFETY, summary=case.summary())
        later = "" if staff_are_there(conversation) else what_happens_next(conversation)
        note = {"text": f"{say('handoff.forwarded')} {later}".strip(), "forwarded": True}
        append(conversation_id=conversation.pk, type=Event.Type.HANDOFF, data=note)
        return ""
    if "person" in data:
        reason = Ticket.Reason.CUSTOMER_ASKED
        return hand_off(conversation_id=conversation.pk, reason=reason, summary=case.summary())[1]
    if is_urgent or "order" in data or not conversation.staff_seq:
        return None
    is_new_matter = phrased(text, "sure") or pressed(case) or has_cue("any_news", text) or "?" in text
    if not take_answer(conversation=conversation, message=case.message, may_go_on=not is_new_matter):
        return None
    return None if "photo" in data else say("news.answer_passed")
