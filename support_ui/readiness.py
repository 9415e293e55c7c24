"""What a shop needs before it goes live, for `doctor` and the admin. Each check tries the real thing."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from smtplib import SMTP
from typing import Literal

from django.conf import settings
from django.core.cache import cache
from django.core.mail import get_connection
from django.core.mail.backends import console
from django.utils import timezone

from refunds.agent.llm.failures import latest_call_failed
from refunds.agent.llm.models import all_models_of, notice_key
from refunds.agent.llm.probe import probe
from refunds.agent.reading.reader import warm_up
from refunds.gateways import stripe
from refunds.gateways.base import Rejected, Unreachable
from refunds.gateways.outside import RequestFailed
from refunds.models import Agent, Connection, Customer, Inbox, Order, Payment, Policy, Shop, Webhook
from refunds.rules.money import Money
from refunds.rules.terms import SHOP_GATEWAYS, GatewayName, Problem
from refunds.search.embeddings import EmbeddingsUnavailable
from refunds.services.mail.inbox import InboxFault, check_inbox
from refunds.services.orders.connecting import advice_on
from refunds.services.orders.feed import ask_for_orders
from refunds.services.outbox.mail import our_address
from refunds.services.outbox.notices import clear_notice
from refunds.services.people.withdrawals import takes_withdrawals
from refunds.services.permissions import DECIDE, staff_who_may
from refunds.services.setup.policies import AllPolicies
from refunds.shops.connected import connector_of
from support_ui.chat.tokens import SHORTEST_SECRET
from support_ui.health import worker_has_stalled

Verdict = tuple[Literal["ok", "advice", "fault"], str]


@dataclass(frozen=True, slots=True)
class Finding:
    subject: str
    level: str
    text: str


def run_checks() -> Iterator[Finding]:
    for subject, check in _CHECKS.items():
        yield Finding(subject, *check())


def _address() -> Verdict:
    if settings.PUBLIC_URL.startswith("https://"):
        return "ok", settings.PUBLIC_URL
    return "advice", "Set MAKEGOOD_URL to the https address of your TLS proxy."


def _time_zone() -> Verdict:
    if settings.TIME_ZONE == "UTC":
        text = "It is UTC. Set MAKEGOOD_TIME_ZONE, for customers' times, imports and the cap's midnight."
        return "advice", text
    return "ok", settings.TIME_ZONE


def _worker() -> Verdict:
    if worker_has_stalled():
        return "fault", "It has not run in the last 3 minutes, so nothing is paid. Start `serve` or `worker`."
    return "ok", "It has run in the last 3 minutes."


def _models() -> Verdict:
    agents = Agent.objects.filter(is_archived=False).select_related("live")
    models = {model for agent in agents if agent.live for model in all_models_of(agent.live.config)}
    findings = {model: probe(model) for model in models}
    for name in set(map(str, models)) - {str(model) for model, found in findings.items() if found.fault}:
        clear_notice(key=notice_key(name))
    if faults := [f"{model}: {found.fault}" for model, found in findings.items() if found.fault]:
        return "fault", " ".join(dict.fromkeys(faults))
    advice = [f"{model}: {found.advice}" for model, found in findings.items() if found.advice]
    if models and latest_call_failed(timezone.now() - timedelta(days=1)):
        advice.append("A test call works, but the latest one in a chat failed. See its transcript.")
    if advice:
        return "advice", " ".join(dict.fromkeys(advice))
    return "ok", ", ".join(sorted(set(map(str, models)))) or "None is set, so the built-in brain answers."


def _built_in_brain() -> Verdict:
    try:
        warm_up()
    except EmbeddingsUnavailable as error:
        return "advice", f"It lacks its embedding model ({error}). Set MAKEGOOD_EMBEDDING_MODEL to a copy."
    return "ok", "Its embedding model loads."


def _mail() -> Verdict:
    if not settings.SENDS_MAIL:
        return "advice", "Set EMAIL_URL. Without it, nobody is e-mailed and guests cannot sign in."
    if isinstance(get_connection(), console.EmailBackend):
        return "advice", "Makegood only prints its mail. Set EMAIL_URL to a mail server to send it."
    try:
        with get_connection(timeout=10) as server:
            if _refuses_the_sender(getattr(server, "connection", None)):
                return (
                    "fault",
                    f"The server refuses mail from {settings.DEFAULT_FROM_EMAIL}. Set MAKEGOOD_MAIL_FROM.",
                )
    except OSError as error:
        return "fault", f"The server in EMAIL_URL refuses or cannot be reached ({type(error).__name__})."
    if settings.EMAIL_HOST_PASSWORD and not (settings.EMAIL_USE_TLS or settings.EMAIL_USE_SSL):
        return "advice", "Its password is sent unencrypted. Start EMAIL_URL with smtp+tls:// or smtp+ssl://."
    if not staff_who_may(DECIDE).exclude(email="").exists():
        return "advice", "No approver has an e-mail address. Add one under Staff."
    return "ok", f"The server answers. Mail comes from {settings.DEFAULT_FROM_EMAIL}."


def _refuses_the_sender(smtp: SMTP | None) -> bool:
    """Begin a letter, and send none. Some servers judge the sender only once they have a recipient."""
    if smtp is None:
        return False
    sender = our_address()
    smtp.ehlo_or_helo_if_needed()
    if smtp.mail(sender)[0] >= 500:
        return True
    code, answer = smtp.rcpt(sender)
    return code >= 500 and b"sender" in answer.lower()


def _inbox() -> Verdict:
    if (inbox := Inbox.objects.first()) is None:
        return "ok", "None is set, so customers write only in the chat."
    try:
        check_inbox(inbox)
    except InboxFault as fault:
        return "fault", str(fault)
    if not settings.SENDS_MAIL:
        return "fault", "Its mail cannot be answered. Set EMAIL_URL."
    return "ok", f"{inbox} can be read."


def _gateway() -> Verdict:
    if not settings.STRIPE_API_KEY and not Payment.objects.filter(gateway="stripe").exists():
        if connection := Connection.objects.first():
            return "ok", f"Refunds are paid through {connection}."
        if Payment.objects.filter(gateway__in=SHOP_GATEWAYS).exists():
            return "advice", "The shop is disconnected, so its orders' refunds wait. Connect it again."
        if Payment.objects.filter(gateway=GatewayName.MANUAL).exists():
            return "ok", "You pay each refund yourself, from Manual payouts."
        return (
            "advice",
            "There is none, so no money can go back. Connect a shop or Stripe, or send manual payments.",
        )
    try:
        stripe.check_key()
    except (Rejected, Unreachable) as error:
        return "fault", str(error)
    if not settings.STRIPE_WEBHOOK_SECRET:
        address = f"{settings.ADDRESS}/webhooks/stripe"
        return "fault", f"Add a webhook to {address} at Stripe, and set STRIPE_WEBHOOK_SECRET."
    return "ok", "Stripe lets the key read and refund, and its webhook secret is set."


def _daily_cap() -> Verdict:
    limits = Policy.objects.get(is_default=True).limits.all()
    caps = ", ".join(str(Money(row.daily_cap, row.currency)) for row in limits)
    policies, sold = AllPolicies(), Order.objects.order_by().values_list("merchant", "currency").distinct()
    uncapped = {
        currency for merchant, currency in sold if not policies.policy_for(merchant).values(currency).limits
    }
    if lacking := ", ".join(sorted(uncapped)):
        text = f"It is {caps or 'not set'}. With no amounts for {lacking}, those refunds all wait for staff."
        return "advice", text
    text = f"The default policy refunds up to {caps or 'nothing'} a day unasked. Is that what you can bear?"
    if Shop.objects.get().reviews_everything:
        text += " For now, every refund is sent to review."
    return "ok", text


def _returns() -> Verdict:
    policies = [policy for policy in Policy.objects.all() if Problem.RETURN in policy.problems]
    if takes_withdrawals() and not settings.SENDS_MAIL:
        return "fault", "Set EMAIL_URL. A notice of withdrawal must be acknowledged by e-mail."
    if lacking := ", ".join(policy.name for policy in policies if not policy.return_address):
        return "advice", f"Give an address for returns in the policy {lacking}, or customers must ask for it."
    if takes_withdrawals():
        return "ok", f"Link to {settings.ADDRESS}/withdraw on your site, as “Withdraw from contract here”."
    return "ok", "Each policy that takes them has an address." if policies else "No policy takes them."


def _widget() -> Verdict:
    if not Shop.objects.get().origins:
        return "advice", "No site may embed it. List yours under Shop."
    if len(settings.SECRETS.get("WIDGET", "")) < SHORTEST_SECRET and not Connection.objects.exists():
        text = f"Set MAKEGOOD_SECRET_WIDGET to {SHORTEST_SECRET} characters or more, for signed-in customers."
        return "advice", text
    return "ok", "Its sites and its secret are set."


def _connected_shop(connection: Connection) -> Verdict:
    try:
        advice = advice_on(connector_of(connection).check())
    except (Rejected, Unreachable) as error:
        return "fault", str(error)
    if not connection.caught_up_at:
        advice.append("Its recent orders are still being read.")
    if not connection.has_webhooks:
        advice.append("It sends no webhooks. Set MAKEGOOD_URL, and press Test under Connect a shop.")
    return ("advice", " ".join(advice)) if advice else ("ok", f"They come from {connection}.")


def _orders() -> Verdict:
    if connection := Connection.objects.first():
        return _connected_shop(connection)
    has_real_orders = Payment.objects.exclude(gateway=GatewayName.SANDBOX).exists()
    if not (url := Shop.objects.get().orders_url):
        if has_real_orders:
            return "ok", "They are sent or imported."
        text = "There are no real ones yet. Import them, send them to the API, or give an address under Shop."
        return "advice", text
    try:
        customer = Customer.objects.order_by("-id").values_list("reference", flat=True).first() or "doctor"
        count = len(list(ask_for_orders(url, {"customer": customer})))
    except RequestFailed as error:
        return "fault", f"The address for fresh orders fails. {error}"
    if not count and not has_real_orders:
        return (
            "advice",
            "The shop answers, but has given no order yet. Open a chat as a customer who has one.",
        )
    return "ok", f"The shop answers, with {count} for one customer."


def _webhooks() -> Verdict:
    if not Shop.objects.get().webhook_url:
        return "ok", "No address is set."
    latest = Webhook.objects.exclude(attempts=[]).order_by("-id").first()
    if latest and latest.status != Webhook.Status.DELIVERED:
        return "fault", f"The latest was not delivered. {latest.attempts[-1]['result']}"
    return "ok", "The latest was delivered." if latest else "None has been sent yet."


def _redis() -> Verdict:
    try:
        cache.get("doctor")
    except Exception as error:
        return "fault", f"The server in REDIS_URL does not answer ({type(error).__name__})."
    return "ok", "It answers." if settings.REDIS_URL else "Not used."


_CHECKS = {
    "Public address": _address,
    "Time zone": _time_zone,
    "Worker": _worker,
    "Language models": _models,
    "Built-in brain": _built_in_brain,
    "Mail": _mail,
    "Mailbox": _inbox,
    "Gateway": _gateway,
    "Daily cap": _daily_cap,
    "Returns": _returns,
    "Widget": _widget,
    "Orders": _orders,
    "Webhooks": _webhooks,
    "Redis": _redis,
}
