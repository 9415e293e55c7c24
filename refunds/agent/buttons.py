"""What the customer decides for themselves. Code recognises these; no model takes part."""

from refunds.agent.brain.cues import has_cue
from refunds.agent.brain.memo import recall
from refunds.agent.brain.text import normalise
from refunds.agent.case_file import CaseFile
from refunds.agent.confirming import call_asked_about
from refunds.models import Event, Offer, Refund
from refunds.rules.errors import Refused
from refunds.rules.review import NEEDS_PHOTO
from refunds.rules.terms import CANCELLING_PROBLEMS
from refunds.services.claims import settle_claims
from refunds.services.offers import accept_offer, appeal, decline_offer, withdraw_waiting
from refunds.services.photos import attach_photos
from refunds.wording import say


def act_on_decision(case: CaseFile) -> str | None:
    """Accept, decline or withdraw if the message says so. Returns the reply, or None if it says more."""
    conversation, data, text = case.conversation, case.message.data, normalise(case.text)
    asked = None if conversation.with_staff or call_asked_about(case) else _offer_last_asked(case)
    try:
        if "withdraw" in data:
            return withdraw_waiting(conversation=conversation, refund_id=data["withdraw"])
        if "appeal" in data:
            return appeal(conversation=conversation, refund_id=data["appeal"])
        if "accept" in data:
            return accept_offer(conversation=conversation, offer_id=data["accept"])
        if "decline" in data:
            return decline_offer(conversation=conversation, offer_id=data["decline"])
        if asked and has_cue("yes", text):
            return accept_offer(conversation=conversation, offer_id=asked)
        if asked and has_cue("no", text):
            return decline_offer(conversation=conversation, offer_id=asked)
        if asked and (has_cue("correction", text) or has_cue("other_order", text)):
            decline_offer(conversation=conversation, offer_id=asked)
    except Refused as refusal:
        return str(refusal)
    return None


def may_accept_cancellation(case: CaseFile) -> bool:
    problems = {line["problem"] for offer in case.offers for line in offer.lines}
    return not problems.isdisjoint(CANCELLING_PROBLEMS) and (
        "accept" in case.message.data or has_cue("yes", normalise(case.text))
    )


def act_on_photo(case: CaseFile) -> str | None:
    """Put a photo to the claim that it is most likely meant for. None if the message is no photo."""
    if "photo" not in case.message.data:
        return None
    conversation = case.conversation
    for offer in reversed(case.offers):
        if any(line["problem"] in NEEDS_PHOTO for line in offer.lines):
            claims = [record.claim for record in offer.claims.all()]
            settlement = settle_claims(conversation=conversation, number=offer.order.number, claims=claims)
            return f"{say('photo.thanks')} {settlement.in_words}"
    waiting = [refund for refund in case.refunds if refund.status == Refund.Status.AWAITING_APPROVAL]
    if waiting:
        attach_photos(conversation_id=conversation.pk, order=max(waiting, key=lambda one: one.pk).order)
    if waiting or case.ticket:
        return say("photo.for_staff")
    return say("photo.thanks" if recall(case).asked else "photo.what_about")


def _offer_last_asked(case: CaseFile) -> int | None:
    """The one offer that a bare "yes" can only mean."""
    events = case.last_turn
    if not (shown := [event.data["id"] for event in events if event.type == Event.Type.OFFER]):
        return None
    offers = list(case.conversation.offers.filter(pk__in=shown, status=Offer.Status.OPEN))
    replies = [event for event in events if event.type == Event.Type.MESSAGE and event.seq != event.turn]
    if len(offers) != 1 or not replies or replies[0].seq > case.message.seq:
        return None
    if any(reply.data["author"] == "staff" for reply in replies):
        return None
    questions = [part for part in normalise(replies[0].data["text"]).split("?")[:-1] if part.strip()]
    is_about_offer = not questions or has_cue("asks_about_offer", questions[-1].rsplit(".", 1)[-1].strip())
    return offers[0].pk if is_about_offer else None
