"""Messages that are for staff, and that no brain answers."""

import re
from collections import Counter

from refunds.agent.case_file import CaseFile
from refunds.agent.message import ParsedMessage
from refunds.agent.reading.keyword_lists import bare_words
from refunds.agent.reading.labels import Act, Topic
from refunds.agent.reading.other_languages import read_answer
from refunds.agent.reading.reader import read
from refunds.agent.reading.reading import Reading
from refunds.agent.reading.words import stem
from refunds.agent.summary import order_for_ticket, summarise
from refunds.models import Refund, Ticket
from refunds.models.event_contents import HandOffNote
from refunds.rules.terms import Problem
from refunds.services.chat.events import append
from refunds.services.chat.presence import staff_are_there, what_happens_next
from refunds.services.chat.questions import question_about, questions_to, record_answer
from refunds.services.chat.tickets import hand_off
from refunds.wording import say
from refunds.wording.phrases import template, translatable

_CLAUSE = re.compile(r"[^,.;!?\n]+\??")
_JOINT = re.compile(r"\b(?:and|but)\b", re.IGNORECASE)
_NO_STATEMENT = {Act.GREET, Act.THANKS, Act.OK, Act.COMPLAINT, Act.WANT_MONEY}


def may_be_for_staff(case: CaseFile) -> bool:
    chat = case.conversation
    return bool(case.sent.form or case.sent.person or chat.with_staff or chat.staff_seq)


def pass_to_staff(case: CaseFile, parsed: ParsedMessage) -> str | None:
    """Pass on a message meant for staff. Returns the reply, maybe empty, or None if the agent must answer."""
    conversation, sent = case.conversation, case.sent
    if sent.form:
        said = hand_off(conversation_id=conversation.pk, reason=Ticket.Reason.FORM, summary=case.text)[1]
        return "" if conversation.with_staff else said
    if conversation.with_staff:
        take_as_answer(case, parsed)
        note_forwarded(case)
        return ""
    if sent.person:
        order, reason = order_for_ticket(case, parsed), Ticket.Reason.CUSTOMER_ASKED
        summary = summarise(case, parsed, order)
        return hand_off(conversation_id=conversation.pk, reason=reason, summary=summary, order=order)[1]
    is_answer, still_open = take_as_answer(case, parsed)
    if is_answer and not sent.photo:
        # Both questions may be about one order, so only its words tell which is left.
        left = [
            say("news.question_left", order=refund.order, question=question_about(refund))
            for refund in still_open[:1]
        ]
        return "\n\n".join([say("news.answer_passed"), *left])
    if (
        still_open
        and not (sent.photo or parsed.is_button)
        and _says_nothing_yet(case, parsed.reading, still_open[0])
    ):
        return say("news.question_waits", order=still_open[0].order)
    return None


def take_answer_beside_complaint(case: CaseFile, parsed: ParsedMessage) -> str:
    """Record the answer in "Yes, and the soup was cold too". Returns what to say before the brain's reply."""
    reading = parsed.reading
    if parsed.is_button or reading.asks_for_a_person or not reading.problems:
        return ""
    unanswered = [
        refund for refund in questions_to(case.conversation, case.message) if not refund.answered_at
    ]
    clauses = _CLAUSE.findall(_JOINT.sub(",", case.text))
    if len(clauses) < 2:
        return ""
    fitting = [refund for refund in unanswered if any(_answers(clause, refund) for clause in clauses)]
    answered = _echoed_in(case.text, fitting) or fitting[:1]
    for refund in answered:
        record_answer(refund=refund, message=case.message)
    return say("news.answer_passed") if answered else ""


def speaks_of_a_question(case: CaseFile) -> bool:
    """Whether the message takes up the words of a question that staff wait to have answered."""
    asked = questions_to(case.conversation, case.message)
    return any(not refund.answered_at and _takes_up_the_question(case.text, refund) for refund in asked)


def _answers(clause: str, refund: Refund) -> bool:
    """Whether a clause is a plain yes or no, or takes up the question's words."""
    if clause.endswith("?") or not bare_words(clause):
        return False
    reading = read(clause, [])
    if not reading.problems and not reading.acts.isdisjoint([Act.YES, Act.NO]):
        return True
    return _takes_up_the_question(clause, refund)


def _takes_up_the_question(text: str, refund: Refund) -> bool:
    return bool(_telling_words(text) & _telling_words(question_about(refund)))


def take_as_answer(case: CaseFile, parsed: ParsedMessage) -> tuple[bool, list[Refund]]:
    """Record the message as the answer to staff's questions, if it is one.

    Returns whether it is, and the refunds whose questions are still open.
    """
    asked = questions_to(case.conversation, case.message)
    unanswered = [refund for refund in asked if not refund.answered_at]
    fitting = [
        refund
        for refund in dict.fromkeys([*unanswered, *asked])
        if case.sent.photo or not (parsed.is_button or _is_another_matter(case, parsed.reading, refund))
    ]
    answered = _echoed_in(case.text, fitting) or fitting[:1]
    for refund in answered:
        record_answer(refund=refund, message=case.message)
    return bool(answered), [refund for refund in unanswered if refund not in answered]


def _echoed_in(text: str, refunds: list[Refund]) -> list[Refund]:
    """Those of several refunds whose question has a word that the text takes up, and the others lack."""
    if len(refunds) < 2:
        return []
    said = _telling_words(text)
    echoes = {refund: said & _telling_words(question_about(refund)) for refund in refunds}
    times = Counter(word for words in echoes.values() for word in words)
    return [refund for refund, words in echoes.items() if any(times[word] == 1 for word in words)]


def _telling_words(text: str) -> set[str]:
    return {stem(word) for word in set(bare_words(text)) - set(bare_words(template("typed.common")))}


def _is_another_matter(case: CaseFile, reading: Reading, refund: Refund) -> bool:
    if _says_nothing_yet(case, reading, refund) or reading.asks_for_a_person:
        return True
    if reading.named_orders and refund.order.number not in reading.named_orders:
        return True
    # "Because it would come too late" gives a reason, however much it sounds like a complaint.
    if not refund.answered_at and bare_words(case.text)[:1] == ("because",):
        return False
    only_asks = reading.is_plain and reading.acts.isdisjoint([Act.YES, Act.NO]) and not reading.problems
    if _asks(reading) and (refund.answered_at or (only_asks and not _also_tells(case.text))):
        return True
    lines = refund.lines.all()
    claimed = {(refund.order.number, line.part.removeprefix("line:")) for line in lines}
    named = [pick for pick in reading.picks if pick.lines]
    # Outside English no problem is read. Naming only other items is the one sign of a new complaint.
    if (
        reading.language != "en"
        and named
        and not any((pick.order, line) in claimed for pick in named for line in pick.lines)
        and not _takes_up_the_question(case.text, refund)
    ):
        return True
    faulted = [pick for pick in named if pick.topic]
    same_item = {pick.mention for pick in faulted if (pick.order, pick.lines[0]) in claimed}
    if any(pick.mention not in same_item for pick in faulted):
        return True
    # "It never came" or "the bag was wet" may well be the answer. These can only be new.
    problems = {line.problem for line in lines}
    new = {
        Topic.CHARGED_TWICE: Problem.CHARGED_TWICE,
        Topic.DELAY: Problem.LATE,
        Topic.CANCEL: Problem.CANCEL,
    }
    is_delivery_in_doubt = Problem.NOT_DELIVERED in problems
    return reading.is_sure and any(
        topic in reading.topics
        and problem not in problems
        and not (topic == Topic.DELAY and is_delivery_in_doubt)
        for topic, problem in new.items()
    )


def _asks(reading: Reading) -> bool:
    return bool(reading.questions) or Topic.REFUND_STATUS in reading.topics


def _also_tells(text: str) -> bool:
    """Whether a question comes with a statement, as in "Unused, but can I keep the box?".

    Given the whole message, the reader hears only the question.
    """
    clauses = [clause for clause in _CLAUSE.findall(text) if bare_words(clause)]
    statements = (read(clause, []) for clause in clauses if len(clauses) > 1 and not clause.endswith("?"))
    return any(not _asks(one) and one.acts.isdisjoint(_NO_STATEMENT) for one in statements)


def _says_nothing_yet(case: CaseFile, reading: Reading, refund: Refund) -> bool:
    if _is_small_talk(reading) or _asks_for_time(case.text, reading.language):
        return True
    if reading.language != "en" or reading.problems or reading.asks_for_a_person:
        return False
    # "Hang on, I need to ask my wife" puts the answer off, and "one moment... no" gives it.
    clauses = _CLAUSE.findall(case.text)
    rest = [clause for clause in clauses if not _asks_for_time(clause, "en")]
    return len(rest) < len(clauses) and not any(_answers(clause, refund) for clause in rest)


def _asks_for_time(text: str, language: str) -> bool:
    """Whether it is only "one moment, please" or the like, for which the reader has no label."""
    phrases: dict[str, Act | None] = {}
    for name in ("polite", "thank", "acknowledge", "filler", "wait"):
        listed = f"{template(f'typed.{name}')},{translatable()[f'typed.{name}']}"
        phrases |= dict.fromkeys(listed.split(","), Act.OK if name == "wait" else None)
    return read_answer(text, phrases, language) is not None


def _is_small_talk(reading: Reading) -> bool:
    says_more = reading.topics or reading.questions or reading.picks or reading.count
    return bool(reading.acts) and reading.acts <= {Act.GREET, Act.THANKS} and not says_more


def note_forwarded(case: CaseFile) -> None:
    """While staff have the chat, show the customer that their message went to them."""
    conversation = case.conversation
    later = "" if staff_are_there(conversation) else what_happens_next(conversation)
    append(conversation.pk, HandOffNote(text=f"{say('handoff.forwarded')} {later}".strip(), forwarded=True))
