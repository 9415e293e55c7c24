"""Which messages the built-in brain keeps or takes back when there is a language model."""

from refunds.agent.brain.decisions import is_no, is_yes
from refunds.agent.brain.state import DialogueState
from refunds.agent.reading.labels import ITEM_TOPICS, Act, Detail, Question, Topic
from refunds.agent.reading.reading import Reading
from refunds.agent.reading.wishes import Subject

_STOCK_TOPICS = {Topic.DELAY, Topic.REFUND_STATUS, Topic.HUMAN}
_FROM_THE_LEDGER = {Question.AMOUNT, Question.WHEN, Question.WHERE}


def is_predictable(reading: Reading, state: DialogueState) -> bool:
    """Whether all of the message is one stock request. A misrouted complaint costs more than a model call."""
    # A model's bare "yes" to this would be a lie that the second look, which lacks the question, can't see.
    if Question.BOT in reading.questions:
        return True
    if Subject.WITHDRAWAL in reading.wish.subjects:
        return True
    if reading.is_plain and not (reading.topics or reading.questions or reading.picks):
        answers_us = state.asked not in ("", "model") and (is_yes(reading) or is_no(reading))
        return answers_us or reading.acts == {Act.THANKS}
    if reading.acts - {Act.GREET, Act.THANKS}:
        return False
    if not reading.topics:
        is_stock = reading.questions == {Question.POLICY} or reading.questions <= _FROM_THE_LEDGER
        return reading.is_plain and bool(reading.questions) and is_stock
    if not reading.is_sure or reading.guesses or not reading.questions <= _FROM_THE_LEDGER:
        return False
    is_still_waiting = Topic.DELAY not in reading.topics or Detail.WAITING in reading.details
    return _STOCK_TOPICS.issuperset(reading.topics) and is_still_waiting and not reading.may_be_danger


def is_clear_complaint(reading: Reading) -> bool:
    """Whether the reader is sure of the problems, and has found an item for each that needs one."""
    with_items = {pick.topic for pick in reading.picks if pick.lines}
    has_items = Detail.EVERYTHING in reading.details or with_items >= set(reading.problems) & set(ITEM_TOPICS)
    return bool(reading.problems) and reading.is_sure and has_items
