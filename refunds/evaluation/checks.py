"""Playing the scenarios on a draft before it is published."""

import hashlib
import json
import logging
from collections.abc import Iterator
from dataclasses import dataclass
from threading import Thread

from django.db import connection, transaction
from django.utils import timezone

from agentcore import Outcome
from refunds.agent import capabilities
from refunds.agent.capabilities.knowledge import Knowledge
from refunds.agent.llm.models import models_of
from refunds.evaluation.job import Trial
from refunds.evaluation.runner import job_for, run_trials
from refunds.evaluation.scenarios import BUNDLED, Scenario, load_scenarios, read_scenario
from refunds.models import Agent, AgentConfig, DraftCheck, ShopScenario
from refunds.rules.errors import Refused

logger = logging.getLogger(__name__)

_STOPS = set(Outcome) - {Outcome.REPLIED, Outcome.ENDED_BY_TOOL}
_CRASHED = "The test stopped. The server's log has the cause."


@dataclass(frozen=True, slots=True)
class Comparison:
    draft: Trial
    live: Trial | None
    """The live version's trial, played only where the draft fails."""

    @property
    def is_worse(self) -> bool:
        if self.live is None:
            return False
        on_live = self.live.wrongly_paid
        overpaid = any(paid > on_live.get(currency, 0) for currency, paid in self.draft.wrongly_paid.items())
        return self.live.passed or overpaid


def shop_scenarios() -> list[Scenario]:
    return [read_scenario(row.name, row.text) for row in ShopScenario.objects.all()]


def start_check(*, agent: Agent) -> DraftCheck:
    """Start checking the draft in a thread. It can take minutes, which would keep the worker from payouts."""
    scenarios = {one.name: one for one in (*load_scenarios([BUNDLED / "core.yaml"]), *shop_scenarios())}
    draft, live = agent.draft, agent.live.config if agent.live else None
    # An earlier run stops when it finds its row gone.
    agent.checks.all().delete()
    check = agent.checks.create(
        snapshot=draft.model_dump(mode="json"), basis=basis_of(agent), total=len(scenarios)
    )
    transaction.on_commit(Thread(target=_run, args=(check, scenarios, draft, live), daemon=True).start)
    return check


def basis_of(agent: Agent) -> str:
    """A digest of the draft, the live version, the policies and the shop's scenarios."""
    job = job_for(agent.draft)
    scenarios = list(ShopScenario.objects.values_list("name", "text"))
    facts = [job.agent.model_dump(mode="json"), agent.live_id, job.policies, scenarios]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()


def is_current(check: DraftCheck, agent: Agent) -> bool:
    return check.basis == basis_of(agent)


def warnings(check: DraftCheck, agent: Agent) -> Iterator[str]:
    """What has got worse although the scenarios, which look at money and tickets, may all pass."""
    trials = [Trial.model_validate(trial) for trial in check.trials]
    stops = [[guard for guard in trial.guards if guard in _STOPS] for trial in trials]
    if stopped := sum(map(bool, stops)):
        causes = ", ".join(sorted({guard.replace("_", " ") for guards in stops for guard in guards}))
        yield f"In {stopped} of {len(trials)} scenarios, a model stopped and was stood in for: {causes}."
    if undecided := sum(trial.left_undecided for trial in trials):
        yield f"In {undecided} of {len(trials)} scenarios, a model left a complaint to the built-in brain."
    draft, live = agent.draft.capabilities, agent.live.config.capabilities if agent.live else {}
    for name, revision in live.items():
        if name not in draft:
            yield f"The draft has lost “{name}”, so customers can no longer be helped from it."
        elif isinstance(before := capabilities.load(revision), Knowledge):
            kept = {article.title for article in getattr(capabilities.load(draft[name]), "articles", ())}
            if lost := [article.title for article in before.articles if article.title not in kept]:
                yield f"“{name}” has lost these articles: {', '.join(lost)}."


def comparisons(check: DraftCheck) -> list[Comparison]:
    """Each scenario's result on the draft and live. What got worse comes first, then other failures."""
    on_live = {trial["scenario"]: Trial.model_validate(trial) for trial in check.live_trials}
    rows = [Comparison(Trial.model_validate(trial), on_live.get(trial["scenario"])) for trial in check.trials]
    return sorted(rows, key=lambda row: (not row.is_worse, row.draft.passed))


def _run(
    check: DraftCheck, scenarios: dict[str, Scenario], draft: AgentConfig, live: AgentConfig | None
) -> None:
    row, error = DraftCheck.objects.filter(pk=check.pk), ""

    def play(config: AgentConfig, chosen: list[Scenario], field: str) -> list[Trial]:
        trials: list[Trial] = []
        for trial in run_trials(job_for(config, chosen, built_in_only=not models_of(config))):
            trials.append(trial)
            so_far = [played.model_dump(mode="json") for played in trials]
            if not row.update(**{field: so_far}, updated_at=timezone.now()):
                return []
        return trials

    try:
        on_draft = play(draft, list(scenarios.values()), "trials")
        failed = [scenarios[trial.scenario] for trial in on_draft if trial.faults]
        if failed and live:
            play(live, failed, "live_trials")
    except Exception as failure:
        logger.exception("The check of a draft stopped")
        error = str(failure) if isinstance(failure, Refused) else _CRASHED
    finally:
        row.update(is_done=True, error=error)
        connection.close()
