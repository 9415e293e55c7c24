"""Which messages the built-in brain keeps when there is a language model."""

from refunds.agent.reading.labels import Act, Detail, Question, Topic
from refunds.agent.reading.reading import Reading


def is_predictable(reading: Reading) -> bool:
    """Whether all of the message is one stock request. A misrouted complaint costs more than a model call."""
    # A model's bare "yes" to this would be a lie that no check of the reply could see.
    if Question.BOT in reading.questions:
        return True
    if not reading.is_plain or reading.acts - {Act.GREET, Act.THANKS}:
        return False
    if reading.questions:
        return reading.questions == {Question.POLICY}
    if reading.topics == (Topic.DELAY,):
        return Detail.WAITING in reading.details
    return reading.topics in ((Topic.REFUND_STATUS,), (Topic.HUMAN,))
