"""What the customer decides for themselves, by a button or in words. No model takes part."""

from refunds.agent.brain.decisions import Decision, typed_decision
from refunds.agent.case_file import CaseFile
from refunds.agent.confirming import call_asked_about
from refunds.agent.message import ParsedMessage
from refunds.models import Refund, contents
from refunds.models.event_contents import AgentMessage, Choices, CustomerMessage
from refunds.rules.errors import Refused
from refunds.rules.terms import SHOWN_BY_A_PHOTO, Claim, Remedy
from refunds.services.chat.photos import attach_photos
from refunds.services.money.claims import settle_claims
from refunds.services.money.offers import accept_offer, appeal, decline_offer, withdraw_waiting
from refunds.wording import say


def is_second_press(case: CaseFile) -> bool:
    """Whether a button was pressed again, as from a second tab, before its first press had been answered."""
    if [message.text for message in contents(case.last_turn, CustomerMessage)] != [case.text]:
        return False
    answered_since = contents((one for one in case.last_turn if one.seq > case.message.seq), AgentMessage)
    labels = (option.label for choices in contents(case.earlier, Choices) for option in choices.options)
    return bool(answered_since) and case.text in labels


def decision_in(case: CaseFile, parsed: ParsedMessage) -> Decision | None:
    for kind in ("withdraw", "appeal", "accept", "decline"):
        if pressed := getattr(case.sent, kind):
            return Decision(kind, pressed, case.sent.remedy or Remedy.MONEY)
    # A yes may be meant for staff, or for an outside tool's confirmation.
    if case.conversation.with_staff or call_asked_about(case) or case.sent.form:
        return None
    return typed_decision(parsed.reading, case, parsed.state)


def carry_out(decision: Decision, case: CaseFile) -> str:
    """Carry out the customer's decision, and return the reply."""
    conversation = case.conversation
    if case.sent.is_unverified and decision.kind != "appeal":
        return say("mail.only_by_link")
    try:
        match decision.kind:
            case "accept":
                return accept_offer(conversation=conversation, offer_id=decision.id, remedy=decision.remedy)
            case "decline":
                return decline_offer(conversation=conversation, offer_id=decision.id)
            case "withdraw":
                return withdraw_waiting(conversation=conversation, refund_id=decision.id)
            case "appeal":
                words = "" if case.sent.appeal else case.text
                return appeal(conversation=conversation, refund_id=decision.id, words=words)
    except Refused as refusal:
        return str(refusal)


def claims_awaiting_photo(case: CaseFile) -> tuple[str, list[Claim]]:
    """The order's number and the claims of the latest offer that a photo could back, if there is one."""
    for offer in reversed(case.offers):
        if any(line["problem"] in SHOWN_BY_A_PHOTO for line in offer.lines):
            return offer.order.number, [record.claim for record in offer.claims.all()]
    return "", []


def act_on_photo(case: CaseFile, parsed: ParsedMessage) -> str:
    """Attach a photo to the claim that it is most likely meant for, and return the reply."""
    conversation = case.conversation
    number, claims = claims_awaiting_photo(case)
    if claims:
        wants = next(offer.remedy for offer in reversed(case.offers) if offer.order.number == number)
        settlement = settle_claims(conversation=conversation, number=number, claims=claims, wants=wants)
        return f"{say('photo.thanks')} {settlement.in_words}"
    waiting = [refund for refund in case.refunds if refund.status == Refund.Status.AWAITING_APPROVAL]
    if waiting:
        attach_photos(conversation_id=conversation.pk, order=max(waiting, key=lambda refund: refund.pk).order)
    if waiting or case.ticket:
        return say("photo.for_staff")
    return say("photo.thanks" if parsed.state.asked else "photo.what_about")
