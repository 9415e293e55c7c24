"""Reading one message: find the names, classify, then link the goods to the orders' lines."""

from collections.abc import Sequence
from itertools import pairwise

from refunds.agent.reading.classifier import classify, load_encoder
from refunds.agent.reading.labels import (
    ITEM_TOPICS,
    NEED_NO_ORDER,
    TOPIC_OF_ROLE,
    Act,
    Detail,
    Label,
    Question,
    Role,
    Topic,
)
from refunds.agent.reading.mentions import Span, count_mentions, find_spans, spare_exceptions
from refunds.agent.reading.names import Word, orders_of_merchant, with_placeholders
from refunds.agent.reading.order_numbers import find_numbers, unknown_number
from refunds.agent.reading.picks import find_by_count, find_picks
from refunds.agent.reading.reading import Basket, Pick, Reading
from refunds.agent.reading.words import split_words
from refunds.search.embeddings import model_files

# How likely a label must be to count. A missed danger costs more than a needless ticket, and a word
# that moves money or takes a claim back needs more than an even chance.
_USUAL_CUTOFF = 0.35
_THRESHOLDS: dict[Label, float] = {
    Topic.SAFETY: 0.2,
    Topic.FRAUD: 0.7,
    Topic.HUMAN: 0.4,
    Act.YES: 0.6,
    Act.NO: 0.5,
    Act.STOP: 0.5,
    Act.WITHDRAW: 0.6,
    Act.WANT_GOODS: 0.6,
    Act.APPEAL: 0.6,
    Detail.EVERYTHING: 0.5,
    Detail.WAITING: 0.5,
}
_WORTH_A_GUESS, _BEYOND_DOUBT = 0.08, 0.85
_PLAIN_WORDS = 14
_ANSWER_WORDS = 40
"""A longer message is more than a yes or a no."""
_MOST_WORDS = 1400
"""No 4,000 characters of prose have more. A text that has, perhaps once normalised, loses its middle."""
_BACKING_OUT = {Act.NO, Act.STOP, Act.WITHDRAW}
_RIVALS = ((Act.ADD, Act.CORRECT), (Act.YES, Act.WANT_GOODS))
"""A message is seldom both of a pair, so the less likely one is dropped."""
_COMPLAINTS = {Act.COMPLAINT, Act.WANT_MONEY, *(topic for topic in Topic if topic not in NEED_NO_ORDER)}
_ANSWERS = {Act.YES, Act.OK, Act.NO, Act.STOP}


def read(text: str, baskets: Sequence[Basket] = ()) -> Reading:
    """Read an English message. `baskets` are the customer's orders, the likeliest first."""
    numbered, without_numbers = find_numbers(text, [basket.number for basket in baskets])
    typed = split_words(without_numbers)
    if len(typed) > _MOST_WORDS:
        typed = typed[: _MOST_WORDS // 2] + typed[-_MOST_WORDS // 2 :]
    if not typed:
        return Reading()
    words = with_placeholders(typed, baskets)
    classified = classify([word.text for word in words])
    spans = find_spans(words, classified.roles)
    mentions, count = count_mentions(spans)
    chances = classified.labels
    if chances[Detail.EVERYTHING] >= _BEYOND_DOUBT:
        spare_exceptions(mentions, words)
    picks, fine = find_picks(mentions, baskets)

    labels = _sure_labels(chances, mentions, picks)
    # A question may look a little like several kinds, and surely like none.
    if typed[-1] == "?" and not (labels or mentions or count) and len(words) > 3:
        labels.add(Question.OTHER)
    if len(words) > _ANSWER_WORDS:
        labels -= _ANSWERS
    # Most one-word examples are answers, so any lone word looks a little like one, even "asdf".
    if len(words) == 1 and chances[Act.YES] + chances[Act.OK] < _BEYOND_DOUBT:
        labels -= {Act.YES, Act.OK}
    # What is named in taking a claim back is no longer complained of: "I found the rice".
    if Act.WITHDRAW in labels and not fine and labels.isdisjoint(ITEM_TOPICS):
        picks, fine = [], picks
    doubts = [label for label, chance in chances.items() if chance >= _WORTH_A_GUESS and label not in labels]
    has_weighty_doubt = any(isinstance(label, Topic) or label in _BACKING_OUT for label in doubts)
    topics = sorted(Topic, key=lambda topic: -chances[topic])
    return Reading(
        topics=tuple(topic for topic in topics if topic in labels),
        guesses=tuple(topic for topic in topics if topic in doubts and topic not in NEED_NO_ORDER),
        may_be_danger=Topic.SAFETY in doubts,
        may_withdraw=Act.WITHDRAW in doubts,
        acts=frozenset(act for act in Act if act in labels),
        questions=frozenset(question for question in Question if question in labels),
        details=frozenset(detail for detail in Detail if detail in labels),
        named_orders=tuple(numbered or _by_merchant(words, spans, picks, baskets)),
        is_named_by_number=bool(numbered),
        unknown_order="" if numbered else unknown_number(text),
        picks=tuple(picks or find_by_count(count, baskets)),
        fine=tuple(fine),
        count=count,
        is_sure=all(chances[topic] >= _BEYOND_DOUBT for topic in topics if topic in labels),
        is_plain=len(words) <= _PLAIN_WORDS and not has_weighty_doubt,
    )


def warm_up() -> None:
    """Fetch and load the reader, so that no customer waits for that. Raises EmbeddingsUnavailable."""
    model_files(download=True)
    load_encoder()
    read("Hello")


def _sure_labels(chances: dict[Label, float], mentions: Sequence[Span], picks: Sequence[Pick]) -> set[Label]:
    labels = {label for label, chance in chances.items() if chance >= _THRESHOLDS.get(label, _USUAL_CUTOFF)}
    # The two judgements back each other up: an item in a problem's role makes a doubtful topic sure.
    for mention in mentions:
        if (topic := TOPIC_OF_ROLE.get(mention.role)) and chances[topic] >= _WORTH_A_GUESS:
            labels.add(topic)
    # So does an item of their own order, if nothing else explains why they name it.
    likeliest = max(ITEM_TOPICS, key=chances.__getitem__)
    is_unexplained = labels <= {Act.COMPLAINT, Act.WANT_MONEY, Topic.NOT_DELIVERED}
    if is_unexplained and any(pick.lines for pick in picks) and chances[likeliest] >= 2 * _WORTH_A_GUESS:
        labels.add(likeliest)
    # A long complaint often grumbles about support. Unless it surely asks for a person, one is only offered.
    if Topic.HUMAN in labels and chances[Topic.HUMAN] < _BEYOND_DOUBT and not labels.isdisjoint(_COMPLAINTS):
        labels.add(Detail.UNREACHABLE)
    # "Everything but the rice" claims what they did not name, which must not rest on a doubt.
    if chances[Detail.EVERYTHING] < _BEYOND_DOUBT and mentions:
        labels.discard(Detail.EVERYTHING)
    # Turning from the refund backs up a doubtful wish for the goods: "cancel the refund, resend it".
    if min(chances[Act.WITHDRAW], chances[Act.WANT_GOODS]) >= 3 * _WORTH_A_GUESS:
        labels.add(Act.WANT_GOODS)
    for pair in _RIVALS:
        if labels.issuperset(pair):
            labels.remove(min(pair, key=chances.__getitem__))
    # "Alright then" may be half a yes and half an ok, and is still surely one of them.
    labels.discard(Act.OK)
    if Act.YES not in labels and chances[Act.YES] + chances[Act.OK] >= _THRESHOLDS[Act.YES]:
        labels.add(Act.OK)
    return labels


def _by_merchant(
    words: Sequence[Word], spans: Sequence[Span], picks: Sequence[Pick], baskets: Sequence[Basket]
) -> list[str]:
    if named := orders_of_merchant([span.typed for span in spans if span.role == Role.SHOP], baskets):
        return named
    # "My bakery order" is only a hint, and the items that they complain of outweigh it.
    hints = [word.typed for word, after in pairwise(words) if after.text == "order"]
    with_items = {pick.order for pick in picks if pick.lines and pick.topic}
    return [number for number in orders_of_merchant(hints, baskets) if number in with_items or not with_items]
