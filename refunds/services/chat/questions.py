"""Staff's questions about refunds that wait for approval, and the customer's answers."""

from datetime import timedelta

from django.db.models import Q

from refunds.models import Conversation, Event, Refund, contents
from refunds.models.event_contents import StaffMessage
from refunds.services.chat.events import tell
from refunds.services.chat.languages import in_language_of
from refunds.wording import say

_ONE_ANSWER = timedelta(minutes=10)


def questions_to(conversation: Conversation, message: Event) -> list[Refund]:
    """The refunds that staff had asked about when the customer wrote, the latest first.

    One that has just been answered is among them, as an answer may come in two parts.
    """
    is_awaited = Q(answered_at=None) | Q(answered_at__gt=message.created_at - _ONE_ANSWER)
    waiting = Refund.objects.filter(
        order__customer=conversation.customer_id, status=Refund.Status.AWAITING_APPROVAL
    )
    asked = waiting.filter(is_awaited, asked_at__lt=message.created_at).select_related("order")
    return list(asked.order_by("-asked_at")) if conversation.staff_seq else []


def question_about(refund: Refund) -> str:
    """What staff last asked. It is their last message before the refund was marked as asked about."""
    to_customer = Event.objects.filter(conversation__customer=refund.order.customer_id)
    earlier = to_customer.filter(type=Event.Type.MESSAGE, created_at__lte=refund.asked_at)
    questions = contents(earlier.order_by("-created_at", "-seq")[:10], StaffMessage)
    return questions[0].text if questions else ""


def record_answer(*, refund: Refund, message: Event) -> None:
    Refund.objects.filter(pk=refund.pk).update(answered_at=message.created_at)


def repeat_open_questions(*, conversation: Conversation) -> None:
    """Put to a new chat what its customer has been asked in others, so that they can answer it here."""
    waiting = Refund.objects.filter(
        order__customer=conversation.customer_id, status=Refund.Status.AWAITING_APPROVAL, answered_at=None
    )
    for refund in waiting.exclude(asked_at=None).select_related("order").order_by("asked_at"):
        with in_language_of(conversation):
            text = f"{say('news.question_waits', order=refund.order)}\n\n“{question_about(refund)}”"
        conversation.staff_seq = tell(conversation_id=conversation.pk, text=text).seq
        conversation.save(update_fields=["staff_seq"])
