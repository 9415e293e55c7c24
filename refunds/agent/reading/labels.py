"""What the examples are labelled with. examples/README.md defines each label."""

from enum import StrEnum, auto


class Topic(StrEnum):
    DELAY = auto()
    NOT_DELIVERED = auto()
    MISSING_ITEM = auto()
    WRONG_ITEM = auto()
    QUALITY = auto()
    CHARGED_TWICE = auto()
    CANCEL = auto()
    CANCELLED = auto()
    RETURN = auto()
    REFUND_STATUS = auto()
    BILLING = auto()
    SAFETY = auto()
    HUMAN = auto()
    FRAUD = auto()


ITEM_TOPICS = (Topic.MISSING_ITEM, Topic.WRONG_ITEM, Topic.QUALITY, Topic.RETURN)
NEED_NO_ORDER = (Topic.HUMAN, Topic.SAFETY, Topic.FRAUD, Topic.REFUND_STATUS)


class Act(StrEnum):
    YES = auto()
    OK = auto()
    NO = auto()
    STOP = auto()
    WITHDRAW = auto()
    CORRECT = auto()
    ADD = auto()
    APPEAL = auto()
    WANT_GOODS = auto()
    WANT_MONEY = auto()
    COMPLAINT = auto()
    THANKS = auto()
    GREET = auto()


class Question(StrEnum):
    AMOUNT = "ask_amount"
    WHEN = "ask_when"
    WHERE = "ask_where"
    WHY = "ask_why"
    REJECTED = "ask_rejected"
    PHOTO = "ask_photo"
    POLICY = "ask_policy"
    BOT = "ask_bot"
    ORDERS = "ask_orders"
    OTHER = "ask_other"


WHY_QUESTIONS = (Question.WHY, Question.REJECTED)


class Detail(StrEnum):
    WAITING = auto()
    EVERYTHING = auto()
    UNREACHABLE = auto()
    SIZE = auto()
    LATEST = auto()
    EARLIER = auto()
    OTHER_ORDER = auto()


class Role(StrEnum):
    """What one word is to its message."""

    NONE = auto()
    MISSING = auto()
    WRONG = auto()
    QUALITY = auto()
    RETURN = auto()
    INSTEAD = auto()
    HOST = auto()
    FINE = auto()
    NAMED = auto()
    SHOP = auto()
    COUNT = auto()
    CAME = auto()
    BOUGHT = auto()


TOPIC_OF_ROLE = {
    Role.MISSING: Topic.MISSING_ITEM,
    Role.WRONG: Topic.WRONG_ITEM,
    Role.QUALITY: Topic.QUALITY,
    Role.RETURN: Topic.RETURN,
}
GOODS_ROLES = (*TOPIC_OF_ROLE, Role.INSTEAD, Role.HOST, Role.FINE, Role.NAMED)
NUMBER_ROLES = (Role.COUNT, Role.CAME, Role.BOUGHT)

Label = Topic | Act | Question | Detail
# The trained weights have a column for each of these, in this order.
LABELS: tuple[Label, ...] = (*Topic, *Act, *Question, *Detail)
ROLES = tuple(Role)
