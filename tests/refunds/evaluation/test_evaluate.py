"""`evaluate`, as a shop runs it."""

import json
from io import StringIO

import pytest
import yaml
from django.core.management import CommandError, call_command

from refunds.evaluation.job import Trial
from refunds.evaluation.report import summarise
from refunds.models import Conversation, Order, Policy
from tests.actors import configure
from tests.fakes.llm import refunds
from tests.orders import claim

pytestmark = pytest.mark.usefixtures("shop", "embeddings")

LATE = {
    "name": "Late",
    "orders": [
        {
            "number": "7001",
            "placed_at": -90,
            "promised_at": -50,
            "delivered_at": -20,
            "delivery_fee": "3.00",
            "lines": [{"name": "Soup", "unit_price": "9.00"}],
            "payments": [{"amount": "12.00", "gateway": "stripe", "reference": "pi_1"}],
        }
    ],
    "steps": [{"say": "It came half an hour late"}],
    "expect": {"refunds": [{"amount": "3.00"}]},
}


@pytest.fixture
def file(tmp_path):
    def write(*scenarios):
        (path := tmp_path / "scenarios.yaml").write_text(yaml.safe_dump({"scenarios": list(scenarios)}))
        return path

    return write


def evaluate(*arguments):
    call_command("evaluate", *arguments, "--json", stdout=(output := StringIO()))
    return json.loads(output.getvalue())


def test_the_bundled_scenarios_pass_on_the_built_in_brain():
    summary = evaluate()
    assert [row["name"] for row in summary["scenarios"] if not row["passed"]] == []
    assert summary["trials"] >= 60


def test_money_that_a_scenario_does_not_expect_is_reported_and_fails_the_command(file):
    with pytest.raises(CommandError, match="wrongly paid"):
        call_command("evaluate", file(LATE | {"expect": {}}), "-k2", stdout=(output := StringIO()))
    assert "Money wrongly paid: 6.00 USD" in output.getvalue()
    assert "Order 7001: $3.00 is paid, not $0.00." in output.getvalue()


def test_it_plays_the_chosen_version_and_touches_no_real_data_or_gateway(file, llm, stripe, monkeypatch):
    for name, value in stripe.variables.items():
        monkeypatch.setenv(name, value)
    configure(tone="Like a pirate.")
    llm.will(refunds(claim("late"), order="7001"))
    summary = evaluate(file(LATE), "--agent-version", "1", "--alone")
    assert (summary["pass^1"], summary["calls"], summary["tokens"], summary["cost"]) == (1, 1, 940, None)
    assert "pirate" not in json.dumps(llm.requests)
    assert (Order.objects.count(), Conversation.objects.count(), stripe.refunds) == (0, 0, [])


def test_a_scenario_is_judged_by_the_shops_own_policy(file):
    Policy.objects.update(late_minutes=45)
    assert evaluate(file(LATE))["pass^1"] == 0


def test_last_says_looks_at_the_last_reply_alone(file):
    steps = [*LATE["steps"], {"say": "Are you a bot?"}]
    scenarios = [
        LATE | {"name": words, "steps": steps, "expect": LATE["expect"] | {"last_says": words}}
        for words in ("automated", "$3.00")
    ]
    rows = evaluate(file(*scenarios))["scenarios"]
    assert {row["name"]: bool(row["passed"]) for row in rows} == {"automated": True, "$3.00": False}


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"steps": [{"shout": "Hi"}]}, r"scenario 1 \(Late\).*steps"),
        ({"expect": {"refunds": [{"amount": "3.005"}]}}, "expect.refunds.0.amount"),
        ({"expect": {"refunds": [{"order": "9", "amount": "3"}]}}, "no such order"),
        ({"orders": [LATE["orders"][0] | {"placed_at": "noon"}]}, "minutes from now"),
    ],
)
def test_a_faulty_scenario_is_named_before_any_is_played(file, change, error):
    with pytest.raises(CommandError, match=error):
        evaluate(file(LATE | change))


def test_pass_k_is_the_chance_that_k_trials_all_pass():
    blank = {"wrongly_paid": {}, "calls": 0, "tokens": 0, "cost": 0, "guards": [], "transcript": []}
    trials = [Trial(scenario="One", faults=faults, turn_seconds=[1], **blank) for faults in ([], [], ["No"])]
    assert [summarise(trials)[f"pass^{k}"] for k in (1, 2, 3)] == [0.6667, 0.3333, 0]
