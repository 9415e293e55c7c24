"""Playing a scenario as its customer would, on a database that is wiped before each trial."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any

from django.conf import settings
from django.core import serializers
from django.core.management import call_command
from django.db import connection

from refunds.agent.brain.topics import topics_in
from refunds.agent.llm import forget_providers
from refunds.agent.turn import answer
from refunds.evaluation.job import Job, Trial
from refunds.evaluation.marking import mark
from refunds.evaluation.scenarios import Scenario, Step
from refunds.models import Agent, Conversation, Event, Offer, Payout, Policy
from refunds.search.embeddings import EmbeddingsUnavailable, load_embedder
from refunds.services.conversations import receive, start_conversation
from refunds.services.installation import install_defaults
from refunds.services.orders import save_order
from refunds.services.payouts import pay
from refunds.services.policies import create_from_template


def play_job() -> None:
    job = Job.model_validate_json((settings.HOME / "job.json").read_bytes())
    _prepare(job)
    with closing(sqlite3.connect(":memory:")) as blank, asyncio.Runner() as loop:
        connection.connection.backup(blank)
        for scenario in job.scenarios:
            for _ in range(job.trials):
                blank.backup(connection.connection)
                forget_providers()
                print(_play(scenario, job, loop).model_dump_json(), flush=True)


def _prepare(job: Job) -> None:
    call_command("migrate", verbosity=0)
    install_defaults()
    Policy.objects.all().delete()
    config = job.agent.model_copy(update={"models": ()}) if job.built_in_only else job.agent
    Agent.objects.get().versions.update(snapshot=config.model_dump(mode="json"))
    with suppress(EmbeddingsUnavailable):
        load_embedder(download=True)
    topics_in("No trial's time should include loading the examples.")


def _play(scenario: Scenario, job: Job, loop: asyncio.Runner) -> Trial:
    if scenario.policy == "shop" and job.policies:
        for row in serializers.deserialize("json", json.dumps(job.policies)):
            row.save()
    else:
        create_from_template(template="retail" if scenario.policy == "retail" else "food_delivery")
    for order in scenario.orders_now():
        save_order(number=order["number"], data=order)
    conversation, seconds = start_conversation(customer_reference=scenario.customer), []
    unpressed: list[str] = []
    for step in scenario.steps:
        for body in _frames(step, conversation, unpressed):
            started = time.perf_counter()
            receive(conversation_id=conversation.pk, body=body)
            loop.run(answer(conversation.pk))
            seconds.append(time.perf_counter() - started)
            for payout in Payout.objects.filter(status=Payout.Status.QUEUED):
                pay(payout_id=payout.pk)
    trial = mark(scenario, conversation, seconds)
    trial.faults += unpressed
    return trial


def _frames(step: Step, conversation: Conversation, unpressed: list[str]) -> Iterator[dict[str, Any]]:
    if step.tap is None:
        yield {"text": step.say}
    elif (button := step.tap.casefold()) in ("accept", "decline"):
        # Whatever its amount, so that a wrong offer shows as money wrongly paid.
        if offer := conversation.offers.filter(status=Offer.Status.OPEN).order_by("id").last():
            yield {button: offer.pk}
        elif button == "decline":
            # Not so for Accept, which a refusal presses to prove that there is nothing to accept.
            unpressed.append("There was no offer to decline.")
    else:
        choices = conversation.events.filter(type=Event.Type.CHOICES).last()
        labels = [option["label"] for option in choices.data["options"]] if choices else []
        yield {"text": next((label for label in labels if label.casefold().startswith(button)), step.tap)}
