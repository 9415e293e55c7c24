import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.text import slugify
from tqdm import tqdm

from refunds.agent.llm.models import models_of
from refunds.agent.llm.probe import probe
from refunds.evaluation.report import as_table, summarise
from refunds.evaluation.runner import job_for, run_trials
from refunds.evaluation.scenarios import BUNDLED, Scenario, load_scenarios
from refunds.management.base import DatabaseCommand
from refunds.models import Agent, AgentConfig
from refunds.rules.errors import Refused

_MOST_TRIALS = 100


class Command(DatabaseCommand):
    help = "Play scenarios against an agent on a temporary database. Exits 1 if money was wrongly paid."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("paths", nargs="*", type=Path, help="YAML files or folders. Default: the bundled scenarios.")
        add("-k", type=int, default=1, help="Trials of each scenario. Default: 1.")
        only_help = "Only scenarios whose names hold this. Repeatable."
        add("--only", metavar="TEXT", action="append", help=only_help)
        add("--agent", metavar="ID", help="Default: the default agent.")
        add("--agent-version", metavar="N", default="live", help="A number, draft, or live (the default).")
        add("--turn-seconds", metavar="N", type=int, help="In place of the agent's own limit.")
        json_help = "Write JSON to FILE, or else in place of the table."
        add("--json", metavar="FILE", nargs="?", const="-", help=json_help)
        add_brain = parser.add_mutually_exclusive_group().add_argument
        add_brain("--built-in", action="store_true", help="Use no language model.")
        add_brain("--alone", action="store_true", help="Use the language models with no built-in brain.")

    def handle(self, *args: Any, **options: Any) -> None:
        if not 1 <= options["k"] <= _MOST_TRIALS:
            raise CommandError(f"-k must be from 1 to {_MOST_TRIALS}.")
        output = options["json"]
        if output and output != "-" and (Path(output).is_dir() or not Path(output).parent.is_dir()):
            raise CommandError(f"--json: cannot write a file at {output}.")
        try:
            scenarios = _chosen(options["paths"], options["only"])
            self.prepare_database()
            summary = self.play(scenarios, options)
        except Refused as refusal:
            raise CommandError(str(refusal)) from None
        if output == "-":
            self.stdout.write(json.dumps(summary, indent=1))
        else:
            heading = f"{summary['agent']}, on {summary['brains']}\n"
            self.stdout.write("\n".join([heading, *as_table(summary)]))
            if output:
                Path(output).write_text(json.dumps(summary, indent=1), encoding="utf-8")
        if summary["wrongly_paid"]:
            raise CommandError("Money was wrongly paid.")

    def play(self, scenarios: list[Scenario], options: dict[str, Any]) -> dict[str, Any]:
        label, config = _agent(options["agent"], options["agent_version"])
        models = [] if options["built_in"] else models_of(config)
        if options["alone"]:
            if not models:
                raise Refused("--alone needs a language model, and the agent has none.")
            config = config.model_copy(update={"uses_built_in_brain": False})
        if (seconds := options["turn_seconds"]) is not None:
            if seconds < 1:
                raise Refused("--turn-seconds must be 1 or more.")
            config = config.model_copy(update={"turn_seconds": seconds, "call_seconds": seconds})
        for model in models:
            if fault := probe(model).fault:
                self.stderr.write(f"{model} cannot answer. {fault}")
        job = job_for(config, scenarios, trials=options["k"], built_in_only=not models)
        trials = list(
            tqdm(run_trials(job), total=len(scenarios) * job.trials, unit="trial", leave=False, disable=None)
        )
        brains = [str(model) for model in models]
        if config.uses_built_in_brain or not models:
            brains.append("the built-in brain")
        return {"agent": label, "brains": ", then ".join(brains), **summarise(trials)}


def _chosen(paths: list[Path], only: list[str] | None) -> list[Scenario]:
    scenarios = load_scenarios(paths or [BUNDLED])
    texts = [text.casefold() for text in only or [""]]
    chosen = [scenario for scenario in scenarios if any(text in scenario.name.casefold() for text in texts)]
    if not chosen:
        raise Refused("--only matches no scenario's name.")
    return chosen


def _agent(name: str | None, version: str) -> tuple[str, AgentConfig]:
    """The label and the settings of the agent and version that the options name."""
    agents = Agent.objects.filter(slug=slugify(name)) if name else Agent.objects.filter(is_default=True)
    if (agent := agents.first()) is None:
        slugs = ", ".join(other.slug for other in Agent.objects.all())
        raise Refused(f"There is no agent {name!r}. There are: {slugs}.")
    if version == "draft":
        return f"{agent}, draft", agent.draft
    versions = {str(published.number): published for published in agent.versions.order_by("number")}
    if chosen := agent.live if version == "live" else versions.get(version):
        return str(chosen), chosen.config
    raise Refused(f"{agent} has no version {version!r}. There are: {', '.join(['draft', *versions])}.")
