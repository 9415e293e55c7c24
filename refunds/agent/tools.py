"""The tools of both brains. They are bound to the verified customer, and take no amount or destination."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Literal, ParamSpec, TypeVar

from django.db import transaction
from pydantic import Field

from agentcore import Tool, ToolError
from refunds.agent.case_file import RECENT_ORDERS, orders_of
from refunds.agent.help import Library, search_articles, search_policy
from refunds.agent.llm.photo_look import look_at_photos
from refunds.agent.record import TurnRecord
from refunds.agent.threads import CONNECTION_FAULTS, in_db_thread, in_network_thread
from refunds.agent.tool_results import OrderView, Report, preview_verdicts, settlement_verdicts
from refunds.agent.trace import Trace
from refunds.models import Conversation, Ticket
from refunds.models.event_contents import Progress
from refunds.rules.errors import NotFound, Refused
from refunds.rules.terms import CANCELLING_PROBLEMS, Claim, Remedy
from refunds.services.chat import tickets
from refunds.services.chat.events import TurnLost, append_all
from refunds.services.chat.turns import keep_lease
from refunds.services.money.claims import Seen, own_order, preview_claims, settle_claims
from refunds.services.orders.feed import refresh_orders
from refunds.wording import say

logger = logging.getLogger(__name__)

TOOL_NAMES = ("list_orders", "get_order", "check_policy", "issue_refund", "search_help", "hand_off")
MODEL_ONLY_TOOL_NAMES = ("answer_offer", "withdraw_refund")
NOTHING_FITS = "Nothing fits. Say that you don't know, and offer a person."
P = ParamSpec("P")
R = TypeVar("R")
OrderNumber = Annotated[str, Field(description="The order's number.")]
Claims = Annotated[list[Claim], Field(description="Every problem that the customer reports.", max_length=20)]


class Toolbox:
    """The tools of one turn."""

    def __init__(self, conversation: Conversation, *, may_try_again: bool = False) -> None:
        self.conversation, self.record, self.trace = conversation, TurnRecord(), Trace(conversation.pk)
        self.may_try_again = may_try_again
        self.seen: Seen | None = None
        # The agent's capabilities fill the rest.
        self.extras: list[Tool] = []
        self.libraries: list[Library] = []
        self.forms: dict[str, str] = {}
        """Each form's purpose, by its tool's name."""
        self.fault_in: Callable[[str], Awaitable[str | None]] | None = None
        """The second look, while a language model has the turn."""

    @property
    def tools(self) -> list[Tool]:
        return [*self.own_tools, *self.extras]

    @property
    def own_tools(self) -> list[Tool]:
        return [
            Tool.of(self.list_orders, read_only=True),
            Tool.of(self.get_order, read_only=True),
            Tool.of(self.check_policy, read_only=True),
            Tool.of(self.issue_refund),
            Tool.of(self.search_help, read_only=True),
            Tool.of(self.hand_off, ends_run=True),
        ]

    @property
    def offered_forms(self) -> dict[str, str]:
        """The forms among this turn's tools. An agent with many tools is offered only some in a turn."""
        return {tool.name: self.forms[tool.name] for tool in self.extras if tool.name in self.forms}

    async def list_orders(self) -> list[OrderView]:
        """The customer's recent orders."""
        orders = orders_of(self.conversation)[:RECENT_ORDERS]
        return await self._run(say("progress.orders"), lambda: [OrderView.of(order) for order in orders])

    async def get_order(self, order: OrderNumber) -> OrderView:
        """One order, with its lines, payments and refunds."""
        return await self._run(_progress_for(order), lambda: self._look_up(order))

    async def check_policy(self, order: OrderNumber, claims: Claims) -> Report:
        """What the policy would grant for these claims, and why. Changes nothing."""
        return await self._run(_progress_for(order), lambda: self._preview(order, claims))

    async def issue_refund(
        self, order: OrderNumber, claims: Claims, more_to_say: bool = False, wants: Remedy = Remedy.MONEY
    ) -> Report:
        """Decide the claims on one order: each is refunded, offered, sent to staff or declined."""
        if any(claim.problem in CANCELLING_PROBLEMS for claim in claims):
            await in_network_thread(refresh_orders, customer=self.conversation.customer.reference)
        await look_at_photos(self.conversation, order, claims)
        return await self.act(lambda: self._settle(order, claims, wants), more_to_say, _progress_for(order))

    async def search_help(self, query: str) -> list[str]:
        """Search the refund policy and the help articles. Name the article that you answer from."""
        return await self._run(say("progress.help"), lambda: self._search(query))

    async def hand_off(
        self,
        reason: Literal["customer_asked", "appeal", "safety", "fraud", "billing", "other"],
        summary: str,
        order: str | None = None,
    ) -> str:
        """Open a ticket and pass the chat to a person. Sum up, in English, the problem and what they want."""
        ticket_reason = Ticket.Reason(reason)
        with self.giving_up_without_database():
            await self.trace.flush()
            self.record.handed_off = await self._while_leased(self._hand_off, ticket_reason, summary, order)
        return self.record.handed_off

    async def act(self, work: Callable[[], R], more_to_say: bool = False, progress: str = "") -> R:
        """Run a tool's work that writes."""
        result = await self._run(progress or say("progress.working"), work, writes=True)
        self.record.has_more_to_say |= more_to_say
        return result

    @contextmanager
    def giving_up_without_database(self) -> Iterator[None]:
        """A database that restarts is no reason for a ticket: the message is taken up when its lease ends."""
        try:
            yield
        except CONNECTION_FAULTS as fault:
            if not self.may_try_again:
                raise
            logger.warning("A turn in conversation %s will be tried again: %s", self.conversation.pk, fault)
            # The loop would report any other exception to the brain, which would open a ticket.
            raise asyncio.CancelledError from None

    async def _run(self, progress: str, work: Callable[[], R], *, writes: bool = False) -> R:
        try:
            with self.giving_up_without_database():
                await self._show_progress(progress)
                return await (self._while_leased(work) if writes else in_db_thread(work))
        except Refused as refusal:
            raise ToolError(str(refusal)) from None

    async def _show_progress(self, text: str) -> None:
        chat, steps = self.conversation, self.trace.take()
        try:
            await in_db_thread(append_all, chat.pk, [*steps, Progress(text=text)], under_lease=chat.lease)
        except TurnLost:
            if steps:
                await in_db_thread(append_all, chat.pk, steps)
            raise asyncio.CancelledError from None

    async def _while_leased(self, function: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
        """Write, unless staff have taken over. The lease is checked last, as its lock must be."""

        @transaction.atomic
        def write() -> R:
            result = function(*args, **kwargs)
            keep_lease(self.conversation)
            return result

        try:
            return await in_db_thread(write)
        except TurnLost:
            raise asyncio.CancelledError from None

    def _hand_off(self, reason: Ticket.Reason, summary: str, number: str | None) -> str:
        # A number that is not the customer's must not keep them from a person.
        try:
            order = own_order(self.conversation, number) if number else None
        except NotFound:
            order = None
        return tickets.hand_off(
            conversation_id=self.conversation.pk, reason=reason, summary=summary, order=order
        )[1]

    def _look_up(self, number: str) -> OrderView:
        order = own_order(self.conversation, number)
        self.record.orders[order.number] = order
        return OrderView.of(order)

    def _search(self, query: str) -> list[str]:
        found = search_articles(self.libraries, query)
        articles = [say("chat.article", text=passage.text, title=passage.article) for passage in found]
        self.record.shop_texts += articles
        rules = search_policy(self.conversation, query, or_overview=not self.libraries)
        self.record.articles = articles
        return [*rules, *articles] or [NOTHING_FITS]

    def _preview(self, number: str, claims: list[Claim]) -> Report:
        order = own_order(self.conversation, number)
        decision = preview_claims(conversation=self.conversation, number=number, claims=claims)
        amounts = [grant.amount for grant in (*decision.due, *decision.offered)]
        self.record.previewed += [order.money(amount) for amount in (sum(amounts), *amounts)]
        return Report(verdicts=preview_verdicts(order, decision))

    def _settle(self, number: str, claims: list[Claim], wants: Remedy) -> Report:
        settlement = settle_claims(
            conversation=self.conversation, number=number, claims=claims, wants=wants, seen=self.seen
        )
        whole = self.record.add_settlement(settlement)
        self.record.claimed.update(claim.problem for claim in claims)
        return Report(verdicts=settlement_verdicts(whole), say=self.record.accounts[whole.order.number])


def _progress_for(number: str) -> str:
    # The number may be a model's invention, and progress is shown before any check.
    plain = number.strip().lstrip("#")
    is_number = len(plain) <= 30 and sum(map(str.isalpha, plain)) <= 4 and plain.replace("-", "").isalnum()
    return say("progress.order", order=plain) if is_number else say("progress.orders")
