"""Summing trials up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from math import ceil, comb
from statistics import fmean
from typing import Any

from refunds.evaluation.job import Trial
from refunds.rules.money import Money


def summarise(trials: Sequence[Trial]) -> dict[str, Any]:
    by_scenario: dict[str, list[Trial]] = {}
    for trial in trials:
        by_scenario.setdefault(trial.scenario, []).append(trial)
    scenarios = [
        {"name": name, **_totals(own), "runs": [trial.model_dump(mode="json") for trial in own]}
        for name, own in by_scenario.items()
    ]
    k = min(map(len, by_scenario.values()))
    # pass^n is the chance that n trials of a scenario, drawn from those played, all pass.
    chances = {}
    for draws in range(1, k + 1):
        chance = fmean(comb(row["passed"], draws) / comb(row["trials"], draws) for row in scenarios)
        chances[f"pass^{draws}"] = round(chance, 4)
    return {"k": k, **chances, **_totals(trials), "scenarios": scenarios}


def _totals(trials: Sequence[Trial]) -> dict[str, Any]:
    wrong = sum((Counter(trial.wrongly_paid) for trial in trials), Counter[str]())
    costs = [trial.cost for trial in trials if trial.cost is not None]
    seconds = sorted(turn for trial in trials for turn in trial.turn_seconds) or [0]
    percentiles = {f"p{rank}": round(seconds[ceil(len(seconds) * rank / 100) - 1], 3) for rank in (50, 95)}
    return {
        "trials": len(trials),
        "passed": sum(trial.passed for trial in trials),
        "wrongly_paid": {currency: Money(minor, currency).plain for currency, minor in wrong.items()},
        "calls": sum(trial.calls for trial in trials),
        "tokens": sum(trial.tokens for trial in trials),
        "cost": f"{sum(costs, Decimal(0)):.4f}" if len(costs) == len(trials) else None,
        "turn_seconds": percentiles,
        "guards": dict(Counter(guard for trial in trials for guard in trial.guards)),
    }


def as_table(summary: dict[str, Any]) -> Iterator[str]:
    rows = [["Scenario", "Passed", "Wrongly paid", "Calls", "Tokens", "Cost", "Turn p50", "Turn p95"]]
    rows += [_row(row) for row in (*summary["scenarios"], summary | {"name": "All"})]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
    for row in summary["scenarios"]:
        if faults := dict.fromkeys(fault for run in row["runs"] for fault in run["faults"]):
            yield f"\n{row['name']}"
            yield from (f"  {fault}" for fault in faults)
    yield ""
    yield "  ".join(f"{name} {chance:.3f}" for name, chance in summary.items() if name.startswith("pass^"))
    yield f"Money wrongly paid: {_wrongly_paid(summary)}"
    if summary["guards"]:
        yield "Guards: " + ", ".join(f"{name} {count}" for name, count in summary["guards"].items())


def _row(row: dict[str, Any]) -> list[str]:
    return [
        row["name"],
        f"{row['passed']}/{row['trials']}",
        _wrongly_paid(row),
        str(row["calls"]),
        f"{row['tokens']:,}",
        "unknown" if row["cost"] is None else f"${row['cost']}",
        *(f"{seconds:.2f} s" for seconds in row["turn_seconds"].values()),
    ]


def _wrongly_paid(row: dict[str, Any]) -> str:
    return ", ".join(f"{amount} {currency}" for currency, amount in row["wrongly_paid"].items()) or "0.00"
