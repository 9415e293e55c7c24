"""JSON that an earlier release stored must fit today's classes. These need no database."""

import json
from importlib import import_module
from pathlib import Path

import pytest
import yaml
from pydantic import ValidationError, create_model

from refunds.agent.brain.state import DialogueState
from refunds.agent.capabilities import kinds
from refunds.models import AgentConfig
from refunds.models.event_contents import read_content
from refunds.rules.policy import PolicyValues
from refunds.rules.stored import Stored

HERE = Path(__file__).parent
ROWS = json.loads((HERE / "format_1.json").read_text(encoding="utf-8"))["rows"]
RELEASED = yaml.safe_load((HERE / "stored_fields.yaml").read_text(encoding="utf-8"))


def stored_classes():
    import_module("refunds.evaluation.job")
    kinds()
    found = [Stored]
    for one in found:
        found += [child for child in one.__subclasses__() if child.__module__.startswith("refunds.")]
    return {one.__name__: one for one in found[1:]}


def breaches(model, released):
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    required, optional = (released.get(kind, "").split() for kind in ("required", "optional"))
    faults = [f"{name} is gone" for name in (*required, *optional) if name not in fields]
    needed = [name for name, field in fields.items() if field.is_required() and name not in required]
    return faults + [f"{name} needs a default, since stored rows lack it" for name in needed]


def snapshots():
    yield from ((PolicyValues, row["policy"]) for row in ROWS["refunds.Refund"])
    yield from ((AgentConfig, row["snapshot"]) for row in ROWS["refunds.AgentVersion"])
    yield from ((kinds()[row["kind"]], row["content"]) for row in ROWS["refunds.Revision"])
    yield from (
        (DialogueState, row["data"]["memo"]) for row in ROWS["refunds.Event"] if row["data"].get("memo")
    )


def test_every_stored_class_is_listed():
    assert sorted(stored_classes()) == sorted(RELEASED), "List a new class's fields in stored_fields.yaml."


@pytest.mark.parametrize("name", RELEASED)
def test_no_field_is_lost_and_each_new_one_has_a_default(name):
    assert breaches(stored_classes()[name], RELEASED[name]) == []


def test_a_new_field_opens_the_first_releases_rows_or_else_is_caught():
    seen = set()
    for model, row in snapshots():
        seen.add(model.__name__)
        with_default = create_model("Later", __base__=model, __module__=__name__, added=(int, 7))
        assert with_default.model_validate(row).added == 7
        assert breaches(with_default, RELEASED[model.__name__]) == []
        without = create_model("Later", __base__=model, __module__=__name__, added=(int, ...))
        with pytest.raises(ValidationError):
            without.model_validate(row)
        assert breaches(without, RELEASED[model.__name__]) == [
            "added needs a default, since stored rows lack it"
        ]
    assert {"PolicyValues", "AgentConfig", "Knowledge", "DialogueState"} <= seen


def test_the_first_releases_events_are_read_whole_and_can_be_erased():
    for row in ROWS["refunds.Event"]:
        content = read_content(row["type"], row["data"])
        assert content.stored() == row["data"]
        erased = read_content(row["type"], content.erased().stored()).stored()
        assert not any(erased.get(name) for name in ("text", "memo", "arguments", "result", "reasoning"))
