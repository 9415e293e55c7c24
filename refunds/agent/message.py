"""A customer's message as the rest of the turn sees it: one Reading, and the state that it answers."""

from dataclasses import dataclass, replace

from django.utils import translation

from refunds.agent.brain.asking import MENU_TOPICS, topic_buttons
from refunds.agent.brain.context import in_context
from refunds.agent.brain.state import Button, DialogueState
from refunds.agent.case_file import CaseFile
from refunds.agent.reading.counts import Count
from refunds.agent.reading.labels import Act, Detail, Topic
from refunds.agent.reading.languages import language_of
from refunds.agent.reading.other_languages import read_answer, read_other_language
from refunds.agent.reading.reader import read
from refunds.agent.reading.reading import Basket, Line, Pick, Reading
from refunds.agent.reading.wishes import Subject, Wish, wish_in
from refunds.models import contents
from refunds.models.event_contents import AgentMessage
from refunds.rules.terms import Remedy
from refunds.services.chat.languages import in_language_of
from refunds.wording.languages import base_of
from refunds.wording.phrases import active_language, template, translatable

_TYPED = {
    "typed.polite": None,
    "typed.thank": Act.THANKS,
    "typed.agree": Act.YES,
    "typed.acknowledge": Act.OK,
    "typed.refuse": Act.NO,
}
_WISH_WORDS = (*Remedy, *Subject, "negation", "contrast")
_ACTS = {"settled": Act.THANKS, "appeal": Act.APPEAL, "check": Act.WANT_MONEY, "yes": Act.YES, "no": Act.NO}


@dataclass(frozen=True, slots=True)
class ParsedMessage:
    reading: Reading
    state: DialogueState
    """The dialogue's state before this message."""
    is_button: bool = False
    in_words: str = ""
    """The reading of typed words, as the transcript shows it."""
    new_language: str = ""
    """The language that the chat switches to, if any."""


def parse_message(case: CaseFile) -> ParsedMessage:
    # It runs in a thread of its own, which does not inherit the turn's language.
    with in_language_of(case.conversation):
        state = _last_state(case)
        baskets = _baskets(case, state.order)
        # A question that format version 1 asked has the complaint's words, and no picks.
        if state.open.text and not state.open.picks:
            state.open.picks = list(read(state.open.text, baskets).picks)
        state.open.text = state.last.text = ""

        if pressed := _read_button(case, state, baskets):
            return ParsedMessage(pressed, state, is_button=True)
        reading, new_language = _read_typed(case, baskets)
        reading = _with_wish(reading, case)
        if reading.language == "en":
            reading = in_context(reading, case, state)
        return ParsedMessage(reading, state, in_words=reading.in_words(baskets), new_language=new_language)


def _read_button(case: CaseFile, state: DialogueState, baskets: list[Basket]) -> Reading | None:
    """The reading of a pressed button or a photo. None if the customer typed."""
    sent = case.sent
    if sent.order:
        reading = read(f"#{sent.order}", baskets)
        unknown = "" if reading.named_orders else sent.order
        return Reading(named_orders=reading.named_orders, unknown_order=unknown)
    if sent.person:
        return Reading(topics=(Topic.HUMAN,))
    if sent.accept or sent.decline or sent.withdraw or sent.appeal or sent.photo:
        return Reading()
    # Pressing one of our own buttons sends its label as text.
    # Outside English the brain reads little else, so there the menu's labels work at any time.
    menu = topic_buttons(MENU_TOPICS) if active_language() != "en" else {}
    buttons = {label.casefold(): button for label, button in (menu | state.buttons).items()}
    picks = []
    for choice in sent.choose:
        if (button := buttons.get(choice.label.casefold())) and button.most:
            picks.append(Pick(order=state.order, lines=tuple(button.lines), quantity=choice.quantity))
    if picks:
        return Reading(picks=tuple(picks), is_plain=True)
    button = buttons.get(case.text.casefold())
    return _reading_of(button, state.order) if button else None


def _read_typed(case: CaseFile, baskets: list[Basket]) -> tuple[Reading, str]:
    """The reading, and the language to go on in, if that changes."""
    config, current = case.conversation.version.config, base_of(case.conversation.current_language)
    if current != "en" and (answer := read_answer(case.text, _typed_answers(), current)):
        return answer, ""
    language = language_of(case.text, baskets, current)
    allowed = {base_of(code): code for code in (*config.other_languages, config.language)}
    # A form's answers come with the shop's own labels.
    is_change = language.is_clear and language.code != current and not case.sent.form
    new_language = allowed.get(language.code, "") if is_change else ""
    if language.code == "en":
        return read(case.text, baskets), new_language
    with translation.override(language.code):
        return read_other_language(case.text, baskets, language.code, _typed_answers()), new_language


def _with_wish(reading: Reading, case: CaseFile) -> Reading:
    with translation.override(reading.language):
        lists = {name: template(f"typed.{name}") for name in _WISH_WORDS}
    wish = wish_in(case.text, lists)
    has_the_right = any(policy.has_right_of_withdrawal for policy in case.policies.values())
    if Subject.WITHDRAWAL in wish.subjects and has_the_right and not reading.needs_staff_at_once:
        # The classifier would take it for the withdrawal of a refund.
        return Reading(language=reading.language, named_orders=reading.named_orders, wish=wish)
    wish = replace(wish, subjects=wish.subjects - {Subject.WITHDRAWAL})
    if Subject.SENDING_BACK in wish.subjects:
        reading = replace(reading, acts=reading.acts - {Act.WANT_GOODS})
    if (
        wish.remedy is None
        and not wish.is_mixed
        and Act.WANT_GOODS in reading.acts
        and Remedy.REPLACEMENT not in wish.spurned
    ):
        wish = replace(wish, remedy=Remedy.REPLACEMENT, is_firm=wish.is_firm and reading.is_plain)
    if reading.language != "en" and (wish.remedy == Remedy.MONEY or not reading.is_plain):
        # Nothing else of the message is understood, and any remark on an offer may mention the refund.
        wish = replace(wish, is_firm=False)
    # The classifier hears a wish for goods in "not a refund, store credit" and in "no replacement".
    if wish.remedy == Remedy.CREDIT or Remedy.REPLACEMENT in wish.spurned:
        reading = replace(reading, acts=reading.acts - {Act.WANT_GOODS})
    return replace(reading, wish=wish)


def _typed_answers() -> dict[str, Act | None]:
    """The stock answers, such as yes and thanks, in the active language and in English."""
    return {
        phrase: act
        for name, act in _TYPED.items()
        for phrase in f"{template(name)},{translatable()[name]}".split(",")
    }


def _last_state(case: CaseFile) -> DialogueState:
    for reply in reversed(contents(case.earlier, AgentMessage)):
        if reply.state is not None:
            return DialogueState.model_validate(reply.state)
    return DialogueState()


def _baskets(case: CaseFile, current: str) -> list[Basket]:
    """The customer's orders for the reader: the current one first, and then the latest."""
    baskets = []
    for order in sorted(case.orders, key=lambda order: order.number != current):
        lines = [Line(row.reference, row.name, row.quantity, tuple(row.options)) for row in order.lines.all()]
        baskets.append(Basket(order.number, order.merchant, tuple(lines)))
    return baskets


def _reading_of(button: Button, order: str) -> Reading:
    topic = Topic.HUMAN if button.verdict == "unsettled" else button.topic
    is_one_item = button.lines and not button.everything
    return Reading(
        topics=(topic,) if topic else (),
        acts=frozenset([_ACTS[button.verdict]] if button.verdict in _ACTS else []),
        details=frozenset([Detail.EVERYTHING] if button.everything else []),
        named_orders=(button.order,) if button.order else (),
        picks=(Pick(order=order, lines=tuple(button.lines)),) if is_one_item else (),
        count=Count(affected=button.quantity),
        wish=Wish(subjects=frozenset([Subject.TRACKING] if button.verdict == "tracking" else [])),
        is_plain=True,
    )
