"""A model's look at a claim's photos. Its doubt sends the claim to staff, and never declines it."""

from base64 import b64encode
from collections.abc import Sequence

from django.db.models import Q

from agentcore import Limits, Message, Meter, System, Tool, User
from refunds.agent import datafiles
from refunds.agent.llm.models import model_for
from refunds.agent.llm.prompt import as_data
from refunds.agent.llm.verdicts import NoVerdict, Verdict, ask_verdict
from refunds.agent.threads import in_db_thread
from refunds.models import Conversation, LanguageModel, Photo
from refunds.rules.errors import NotFound
from refunds.rules.terms import SHOWN_BY_A_PHOTO, Claim
from refunds.services.chat.events import storable
from refunds.services.money.claims import own_order

_MOST_PHOTOS = 4


async def look_at_photos(conversation: Conversation, number: str, claims: Sequence[Claim]) -> None:
    """Have a model check the photos before these claims are decided, if the agent has a model for that."""
    config = conversation.version.config
    if (model := model_for(LanguageModel.Job.PHOTOS, config)) is None:
        return
    claimed, photos = await in_db_thread(_evidence, conversation, number, claims)
    if not claimed or not photos or photos[-1].looked_for == claimed:
        return
    images = await in_db_thread(_as_urls, photos[-_MOST_PHOTOS:])
    instructions = System(datafiles.text("photo_look.md"))
    messages: list[Message] = [instructions, User(as_data("claims", claimed), images=images)]
    limits = Limits(seconds=config.turn_seconds)
    try:
        verdict = await ask_verdict(model, messages, Tool.of(judge_photo), conversation, limits, Meter())
    except NoVerdict as failure:
        # Unseen, the picture might show anything. It is looked at again with the next claim.
        claimed, verdict = "", Verdict(False, f"Nobody has looked at it. {failure}")
    doubt = "" if verdict.passes else storable(verdict.why) or "It does not show the item or the fault."
    # The verdict goes on the latest, so an earlier doubt stays for staff to read.
    await in_db_thread(Photo.objects.filter(pk=photos[-1].pk).update, looked_for=claimed, doubt=doubt)


async def judge_photo(shows_it: bool, why: str = "") -> Verdict:
    """Say whether the photos show the item and its fault."""
    return Verdict(shows_it, why[:500])


def _evidence(conversation: Conversation, number: str, claims: Sequence[Claim]) -> tuple[str, list[Photo]]:
    """The claims that a photo could back, in words, and the photos that would count for them."""
    try:
        order = own_order(conversation, number)
    except NotFound:
        return "", []
    names = {line.reference: str(line) for line in order.lines.all()}
    claimed: set[str] = set()
    for claim in claims:
        if claim.problem in SHOWN_BY_A_PHOTO:
            claimed |= {f"{names[item.line]}: {claim.problem}" for item in claim.items if item.line in names}
    photos = Photo.objects.filter(Q(order=order) | Q(conversation=conversation, order=None))
    return "; ".join(sorted(claimed)), [photo for photo in photos if photo.path.exists()]


def _as_urls(photos: Sequence[Photo]) -> tuple[str, ...]:
    return tuple(f"data:image/jpeg;base64,{b64encode(photo.path.read_bytes()).decode()}" for photo in photos)
