"""Messages that are for staff, and that no brain answers."""

from refunds.agent.brain.text import normalise
from refunds.agent.brain.topics import Topic, phrased
from refunds.agent.case_file import CaseFile
from refunds.models import Event, Ticket
from refunds.services.events import append
from refunds.services.presence import attending, what_happens_next
from refunds.services.staff_chat import take_answer
from refunds.services.tickets import hand_off
from refunds.wording import say


def pass_to_staff(case: CaseFile) -> str | None:
    """The reply, which is empty while staff have the chat. None if the message is the agent's."""
    conversation, data = case.conversation, case.message.data
    is_urgent = Topic.SAFETY in phrased(normalise(case.text), "sure")
    if conversation.with_staff:
        take_answer(conversation=conversation, message=case.message)
        if is_urgent and not (case.ticket and case.ticket.priority == Ticket.Priority.URGENT):
            hand_off(conversation_id=conversation.pk, reason=Ticket.Reason.SAFETY, summary=case.summary())
        later = "" if attending().exists() else what_happens_next(conversation)
        note = {"text": f"{say('handoff.forwarded')} {later}".strip()}
        append(conversation_id=conversation.pk, type=Event.Type.HANDOFF, data=note)
        return ""
    if "person" in data:
        reason = Ticket.Reason.CUSTOMER_ASKED
        return hand_off(conversation_id=conversation.pk, reason=reason, summary=case.summary())[1]
    if is_urgent or "order" in data or not take_answer(conversation=conversation, message=case.message):
        return None
    return None if "photo" in data else say("news.answer_passed")
