"""What can be read outside English: yes, no and thanks, a few topics by keywords, orders and items' names."""

from collections.abc import Mapping, Sequence

from refunds.agent.reading.keyword_lists import bare_words, keywords
from refunds.agent.reading.labels import Act, Topic
from refunds.agent.reading.linking import Linker
from refunds.agent.reading.names import with_placeholders
from refunds.agent.reading.reader import read
from refunds.agent.reading.reading import Basket, Pick, Reading
from refunds.agent.reading.words import ITEM, split_words

_LONGEST_ANSWER, _MOST_WORDS, _PLAIN_WORDS = 12, 200, 7
_TOPICS = {"safety": Topic.SAFETY, "fraud": Topic.FRAUD, "person": Topic.HUMAN}


def read_answer(text: str, phrases: Mapping[str, Act | None], language: str) -> Reading | None:
    """Read a message made of these phrases alone, or return None. A phrase with no act is politeness."""
    words, acts = bare_words(text), set()
    if "?" in text or len(words) > _LONGEST_ANSWER:
        return None
    known = {bare_words(phrase): act for phrase, act in phrases.items()}
    while words:
        length = next((size for size in range(len(words), 0, -1) if words[:size] in known), 0)
        if not length:
            return None
        acts.add(known[words[:length]])
        words = words[length:]
    if not (meant := frozenset(filter(None, acts))) or (Act.NO in meant and meant & {Act.YES, Act.OK}):
        return None
    return Reading(language=language, acts=meant, is_plain=True)


def read_other_language(
    text: str, baskets: Sequence[Basket], language: str, phrases: Mapping[str, Act | None]
) -> Reading:
    if answer := read_answer(text, phrases, language):
        return answer
    words = with_placeholders(split_words(text), baskets)
    lists = keywords().get(language, {})
    # With placeholders for the names, a wine glass on the order is no danger.
    bare = " ".join(word.text for word in words if word.text.isalnum())
    if lists and lists["greetings"].fullmatch(bare):
        return Reading(language=language, acts=frozenset([Act.GREET]))
    topics = [topic for name, topic in _TOPICS.items() if lists and lists[name].search(bare)]
    # Of what the English classifier makes of it, only a sure danger is believed, as to miss that costs most.
    as_english = read(text, baskets)
    if Topic.SAFETY in as_english.topics and as_english.is_sure and Topic.SAFETY not in topics:
        topics.append(Topic.SAFETY)
    acts = {act for phrase, act in phrases.items() if f" {' '.join(bare_words(phrase))} " in f" {bare} "}
    linker, picks = Linker(baskets), []
    items = [(place, word) for place, word in enumerate(words[:_MOST_WORDS]) if word.text == ITEM]
    for place, word in items:
        for order, link in linker.link(word.typed, ()).items():
            # The "con" of "Pollo con arroz" names nothing by itself.
            if len("".join(word.typed)) > 3 or link.is_by_head:
                lines = tuple(line.id for line in link.lines)
                picks.append(Pick(order=order, lines=lines, mention=place, fit=link.score))
    return Reading(
        language=language,
        topics=tuple(topics),
        may_be_danger=True,
        may_refuse=Act.NO in acts or ("?" in text and Act.YES not in acts),
        named_orders=as_english.named_orders,
        is_named_by_number=as_english.is_named_by_number,
        picks=tuple(picks),
        is_plain=len(bare.split()) <= _PLAIN_WORDS,
    )
