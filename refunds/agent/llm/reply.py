"""The reply to a turn that a language model took: its own words, then the templates', then buttons."""

from refunds.agent.brain.asking import offer_reminder
from refunds.agent.brain.state import Button, Complaint, DialogueState
from refunds.agent.case_file import CaseFile
from refunds.agent.message import ParsedMessage
from refunds.agent.reading.labels import ITEM_TOPICS, Topic
from refunds.agent.reading.reading import Reading
from refunds.agent.record import TurnRecord
from refunds.rules.terms import ITEM_PROBLEMS, Problem
from refunds.services.chat.turns import Reply
from refunds.wording import say


def reply_with(words: str, case: CaseFile, parsed: ParsedMessage, record: TurnRecord) -> Reply:
    """Build the reply around the model's `words`, which have passed the second look and may be empty."""
    if record.handed_off:
        return Reply(record.account, state={})
    if question := record.closing_question():
        return question
    unanswered = say("answer.other_question") if record.has_more_to_say else ""
    paragraphs = [words or unanswered, record.account]
    state = DialogueState(order=next(reversed(record.settlements), parsed.state.order))
    standing = None if record.has_acted else next(reversed(case.offers), None)
    if standing and "?" not in words:
        paragraphs.append(offer_reminder(standing))
    # Only the model can tell what a yes means after its own words, unless our offer is all that was asked.
    if words and ("?" in words or not (standing or record.has_offered)):
        state.asked = "model"
    _add_buttons(state, parsed.reading, record)
    return Reply("\n\n".join(filter(None, paragraphs)), state.choices, state=state.stored())


def _add_buttons(state: DialogueState, reading: Reading, record: TurnRecord) -> None:
    # So that a poor reply is no dead end, the built-in brain is a press away.
    if left := _left_out(reading, record):
        state.open = Complaint.of(reading).model_copy(update={"topics": left})
        if not record.settlements:
            state.order = reading.named_orders[0] if len(reading.named_orders) == 1 else ""
        state.buttons[say("button.check")] = Button(verdict="check")
    if record.can_appeal:
        state.offer_appeal()
        state.asked = state.asked or ("" if record.has_offered else "appeal")
    elif state.buttons or Topic.HUMAN in reading.topics:
        state.offer_person()
    if reading.may_be_danger and (reading.language == "en" or not record.has_acted):
        state.offer_alarm()


def _left_out(reading: Reading, record: TurnRecord) -> list[Topic]:
    """The problems that the reader found and the model did not claim."""
    if not record.has_acted:
        return reading.problems
    # The two may well differ on which problem an item has, so any claim on items covers them all.
    answered_by = dict.fromkeys(ITEM_TOPICS, (*ITEM_PROBLEMS, Problem.NOT_DELIVERED)) | {
        Topic.DELAY: (Problem.LATE, Problem.NOT_DELIVERED, Problem.CANCEL),
        Topic.CHARGED_TWICE: (Problem.CHARGED_TWICE,),
    }
    reported = [topic for topic in reading.problems if topic in answered_by and reading.is_sure]
    return [topic for topic in reported if record.claimed and record.claimed.isdisjoint(answered_by[topic])]
