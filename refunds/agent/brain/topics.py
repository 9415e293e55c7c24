"""Finding what a message reports, from phrases and from its likeness to examples."""

import re
from enum import StrEnum
from functools import cache, lru_cache

from refunds.agent import datafiles
from refunds.agent.brain.cues import compile_any, has_cue
from refunds.agent.brain.likeness import likenesses
from refunds.agent.brain.text import normalise, sentences


class Topic(StrEnum):
    DELAY = "delay"
    NOT_DELIVERED = "not_delivered"
    MISSING_ITEM = "missing_item"
    WRONG_ITEM = "wrong_item"
    QUALITY = "quality"
    CHARGED_TWICE = "charged_twice"
    CANCEL = "cancel"
    CANCELLED = "cancelled"
    RETURN = "return"
    REFUND_STATUS = "refund_status"
    BILLING = "billing"
    SAFETY = "safety"
    HUMAN = "human"


ITEM_TOPICS = (Topic.MISSING_ITEM, Topic.WRONG_ITEM, Topic.QUALITY, Topic.RETURN)
NEED_NO_ORDER = (Topic.HUMAN, Topic.SAFETY, Topic.REFUND_STATUS)

# How like a topic's examples a passage must be: with a hint in it, and with none.
_WITH_HINT, _ALONE = 0.35, 0.6


def topics_in(message: str) -> list[Topic]:
    text = normalise(message)
    sure = phrased(text, "sure")
    alike = {
        Topic(like.topic)
        for like in likenesses(text)
        if like.score >= _ALONE
        or (like.score >= _WITH_HINT and _pattern(Topic(like.topic), "hints").search(like.passage))
    }
    rivals = {topic: datafiles.table("topics.yaml")[topic].get("yields_to", ()) for topic in alike}
    alike = {topic for topic in alike - phrased(text, "denials") if sure.isdisjoint(rivals[topic])}
    return [topic for topic in Topic if topic in sure | alike]


@lru_cache(maxsize=512)
def phrased(text: str, kind: str) -> frozenset[Topic]:
    """The topics for which normalised text holds a phrase of this kind, and means it."""
    if kind == "denials":
        return frozenset(topic for topic in Topic if _pattern(topic, kind).search(text))
    found = set()
    for sentence in sentences(text):
        for topic in Topic:
            meant = _pattern(topic, "denials").sub(" ; ", sentence)
            matches = _pattern(topic, kind).finditer(meant)
            if any(
                topic == Topic.HUMAN or not has_cue("supposing", meant[: match.start()]) for match in matches
            ):
                found.add(topic)
    return frozenset(found)


@cache
def _pattern(topic: Topic, kind: str) -> re.Pattern[str]:
    return compile_any(datafiles.table("topics.yaml")[topic].get(kind, "(?!)"))
