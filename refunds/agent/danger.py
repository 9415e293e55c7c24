"""Reports of danger or fraud. They go to staff before anything else is done, whoever has the chat."""

from uuid import UUID

from refunds.agent.brain.claims import order_problems, resolve_against_order
from refunds.agent.brain.state import Complaint, DialogueState
from refunds.agent.case_file import CaseFile
from refunds.agent.forwarding import may_be_for_staff, note_forwarded, take_as_answer
from refunds.agent.message import ParsedMessage
from refunds.agent.reading.labels import Act, Topic
from refunds.agent.reading.reader import read
from refunds.agent.summary import order_for_ticket, summarise
from refunds.agent.threads import in_db_thread
from refunds.agent.tools import Toolbox
from refunds.models import Conversation, Order, Ticket, contents
from refunds.models.event_contents import AgentMessage, CustomerMessage
from refunds.rules.terms import Claim, Item, Problem
from refunds.services.chat.events import tell
from refunds.services.chat.languages import in_language_of
from refunds.services.chat.tickets import find_open_hand_off, hand_off, suspect_fraud
from refunds.services.chat.turns import Reply
from refunds.services.money.claims import preview_claims
from refunds.services.money.offers import drop_offers
from refunds.wording import say


def is_danger_or_fraud(case: CaseFile, parsed: ParsedMessage) -> bool:
    """Whether the message goes straight to staff. After a report of fraud all do: anyone may be typing."""
    return parsed.reading.needs_staff_at_once or (case.is_suspect and not case.conversation.with_staff)


async def report_danger(case: CaseFile, parsed: ParsedMessage, toolbox: Toolbox) -> Reply:
    """Open the ticket, with the whole message on it."""
    topics = parsed.reading.topics
    order = order_for_ticket(case, parsed)
    number = order.number if order else None
    summary = summarise(case, parsed, order)
    if Topic.FRAUD in topics:
        await in_db_thread(drop_offers, conversation=case.conversation, offers=case.offers)
    if Topic.SAFETY in topics:
        await toolbox.hand_off("safety", summary, number)
    elif Topic.FRAUD in topics or (case.ticket and case.ticket.is_fraud_suspected):
        await toolbox.hand_off("fraud", summary, number)
    else:
        # This ticket holds nothing itself, so that closing the report frees all of the customer's chats.
        why = "" if case.ticket else say("summary.fraud_elsewhere")
        await toolbox.hand_off("other", f"{why}\n{summary}".strip(), number)
    if Topic.FRAUD in topics:
        await in_db_thread(suspect_fraud, conversation_id=case.conversation.pk)
    elif may_be_for_staff(case) and not case.is_suspect:
        await in_db_thread(take_as_answer, case, parsed)
    if case.conversation.with_staff:
        await in_db_thread(note_forwarded, case)
        return Reply("")
    told = toolbox.record.handed_off
    wants_goods = Act.WANT_GOODS in parsed.reading.acts or parsed.state.wants_goods
    may_pay = Topic.FRAUD not in topics and not case.is_suspect and not wants_goods
    if order and may_pay and (claims := await in_db_thread(_proven_claims, case, parsed, order)):
        await toolbox.issue_refund(order.number, claims)
    text = "\n\n".join([told, *toolbox.record.accounts.values()])
    # Should they then ask for a refund, the rest of the message need not be typed again.
    rest = Complaint.of(parsed.reading)
    if not rest.topics and Topic.SAFETY in topics and any(pick.lines for pick in rest.picks):
        rest.topics = [Topic.QUALITY]
    state = DialogueState(order=number or "", last=rest if rest.topics else parsed.state.last)
    return Reply(text, state=state.stored())


def _proven_claims(case: CaseFile, parsed: ParsedMessage, order: Order) -> list[Claim]:
    """The message's other claims that the records prove. This is no moment for offers or questions."""
    policy = case.policies[order.number]
    complaint = resolve_against_order(Complaint.of(parsed.reading), order, policy)
    claims = [Claim(problem=problem) for problem in order_problems(complaint, order, policy)]
    whole_items = [pick for pick in complaint.picks if not pick.is_part]
    missing = {pick.lines for pick in whole_items if pick.topic == Topic.MISSING_ITEM}
    marked = [line for line in order.lines.all() if line.missing and (line.reference,) in missing]
    if marked:
        items = tuple(Item(line=line.reference, quantity=line.missing) for line in marked)
        claims.append(Claim(problem=Problem.MISSING_ITEM, items=items))
    if not claims:
        return []
    decision = preview_claims(conversation=case.conversation, number=order.number, claims=claims)
    return list(dict.fromkeys(grant.claim for grant in decision.due if grant.claim))


def look_for_danger_in_mail(conversation_id: UUID) -> None:
    """A stranger's mail, or a very long one, goes to staff with no turn. It may still report an injury."""
    ticket = find_open_hand_off(conversation_id)
    if ticket is None or ticket.reason != Ticket.Reason.MAIL:
        return
    chat = Conversation.objects.select_related("version", "thread").get(pk=conversation_id)
    unsent = list(chat.events.filter(seq__gt=chat.thread.sent_seq))
    if any(Topic.SAFETY in read(message.text).topics for message in contents(unsent, CustomerMessage)):
        with in_language_of(chat):
            why = say("for_staff.danger_in_mail")
            _, told = hand_off(conversation_id=chat.pk, reason=Ticket.Reason.SAFETY, summary=why)
            # Mail that is not to be answered has no reply for this to join.
            if contents(unsent, AgentMessage):
                tell(conversation_id=chat.pk, text=told)
