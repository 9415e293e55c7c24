"""Playing the customer: through scenarios, on a database wiped before each trial, or in a debug chat."""

import asyncio
import json
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from django.conf import settings
from django.db import connection

from refunds.agent.llm.models import forget_providers
from refunds.agent.turn import answer
from refunds.evaluation.database import load_records, prepare_database
from refunds.evaluation.grading import grade, paid_by_order
from refunds.evaluation.job import Job, Trial
from refunds.evaluation.runner import serialise
from refunds.evaluation.scenarios import Scenario, Step
from refunds.models import Conversation, Offer, Policy
from refunds.models.event_contents import Choices
from refunds.rules.errors import Refused
from refunds.rules.terms import Remedy
from refunds.services.chat.conversations import receive, report_error, start_conversation
from refunds.services.money.claims import settle_claims
from refunds.services.money.offers import accept_offer
from refunds.services.money.payouts import pay_queued
from refunds.services.orders.saving import save_order
from refunds.services.setup.policies import create_from_template

_REMEDIES = {"store credit": Remedy.CREDIT, "replacement": Remedy.REPLACEMENT}


def play_job() -> None:
    job = Job.model_validate_json((settings.HOME / "job.json").read_bytes())
    prepare_database(job)
    with closing(sqlite3.connect(":memory:")) as blank, asyncio.Runner() as loop:
        if job.customer:
            print(json.dumps(serialise(_chat(job, loop).events.all())))
            return
        connection.connection.backup(blank)
        for scenario in job.scenarios:
            for _ in range(job.trials):
                blank.backup(connection.connection)
                forget_providers()
                print(_play(scenario, job, loop).model_dump_json(), flush=True)


def _chat(job: Job, loop: asyncio.Runner) -> Conversation:
    # For each message, as the shop's policies may have been edited since the last.
    Policy.objects.all().delete()
    load_records(job.policies)
    if (conversation := Conversation.objects.first()) is None:
        conversation = start_conversation(customer_reference=job.customer)
    try:
        if job.message:
            _send(conversation, job.message, loop)
    except Refused as refusal:
        report_error(conversation_id=conversation.pk, error=refusal, body=job.message)
    return conversation


def _play(scenario: Scenario, job: Job, loop: asyncio.Runner) -> Trial:
    if scenario.policy == "shop" and job.policies:
        load_records(job.policies)
    else:
        create_from_template(template="food_delivery" if scenario.policy == "shop" else scenario.policy)
    for order in scenario.orders_now():
        save_order(number=order["number"], data=order)
    faults = list(_settle_earlier_claims(scenario))
    conversation = start_conversation(customer_reference=scenario.customer)
    paid_before = paid_by_order()
    seconds = []
    for step in scenario.steps:
        if body := _message_for(step, conversation):
            seconds.append(_send(conversation, body, loop))
        elif str(step.tap).casefold() == "decline":
            # Not so for Accept, which a refusal presses to prove that there is nothing to accept.
            faults.append("There was no offer to decline.")
    trial = grade(scenario, conversation, seconds, paid_before)
    trial.faults += faults
    return trial


def _settle_earlier_claims(scenario: Scenario) -> Iterator[str]:
    for earlier in scenario.earlier:
        chat = start_conversation(customer_reference=scenario.customer)
        try:
            for offer in settle_claims(conversation=chat, number=earlier.order, claims=earlier.claims).offers:
                accept_offer(conversation=chat, offer_id=offer.pk)
        except Refused as refusal:
            yield f"An earlier claim cannot be made. {refusal}"
    pay_queued()


def _send(conversation: Conversation, body: dict[str, Any], loop: asyncio.Runner) -> float:
    """Send a message, wait for the answer and pay what is due. Returns the seconds that the answer took."""
    started = time.perf_counter()
    receive(conversation_id=conversation.pk, body=body)
    loop.run(answer(conversation.pk))
    seconds = time.perf_counter() - started
    pay_queued()
    return seconds


def _message_for(step: Step, conversation: Conversation) -> dict[str, Any] | None:
    if step.tap is None:
        return {"text": step.say}
    # Whatever its amount, so that a wrong offer shows as money wrongly paid.
    offer = conversation.offers.filter(status=Offer.Status.OPEN).order_by("id").last()
    if (button := step.tap.casefold()) in ("accept", "decline"):
        return {button: offer.pk} if offer else None
    if offer and button in _REMEDIES:
        return {"accept": offer.pk, "remedy": _REMEDIES[button]}
    if button == "add a photo":
        return {"photo": conversation.photos.create(fingerprint=secrets.token_hex(8)).pk}
    choices = conversation.events.of(Choices).last()
    labels = [option.label for option in choices.content_as(Choices).options] if choices else []
    return {"text": next((label for label in labels if label.casefold().startswith(button)), step.tap)}
