"""What the customer decides for themselves. Code recognises these; no model takes part."""

from refunds.agent.brain.cues import has_cue
from refunds.agent.brain.text import normalise
from refunds.agent.case_file import CaseFile
from refunds.models import Event, Offer
from refunds.rules.errors import Refused
from refunds.services.offers import accept_offer, decline_offer, withdraw_waiting


def act_on_decision(case: CaseFile) -> str | None:
    """Accept, decline or withdraw if the message says so. Returns the reply, or None if it says more."""
    conversation, data, text = case.conversation, case.message.data, normalise(case.text)
    asked = _offer_last_asked(case)
    try:
        if "withdraw" in data:
            return withdraw_waiting(conversation=conversation, refund_id=data["withdraw"])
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


def _offer_last_asked(case: CaseFile) -> int | None:
    """The one offer that a bare "yes" can only mean."""
    events = case.last_turn
    shown = [event.data["id"] for event in events if event.type == Event.Type.OFFER]
    offers = list(case.conversation.offers.filter(pk__in=shown, status=Offer.Status.OPEN))
    replies = [event for event in events if event.type == Event.Type.MESSAGE and event.seq != event.turn]
    if len(offers) != 1 or not replies or replies[0].seq > case.message.seq:
        return None
    if any(reply.data["author"] == "staff" for reply in replies):
        return None
    questions = [part for part in normalise(replies[0].data["text"]).split("?")[:-1] if part.strip()]
    is_about_offer = not questions or has_cue("asks_about_offer", questions[-1].rsplit(".", 1)[-1].strip())
    return offers[0].pk if is_about_offer else None
