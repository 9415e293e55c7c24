import json
import re
from functools import reduce
from typing import Any, Self

from django import forms
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from agentcore import Tool, ToolCall, ToolError
from refunds.agent import capabilities
from refunds.agent.capabilities.base import Context, Kind, optional_arguments, text_area
from refunds.agent.tools import Toolbox
from refunds.importers.yaml_files import read_yaml
from refunds.models import Capability, Conversation
from refunds.rules.errors import Invalid

BUILT_IN = ("list_orders", "get_order", "check_policy", "search_help")
"""The built-in tools that a workflow may call. They only read, so no workflow can refund."""
_MOST_STEPS, _MOST_VALUES, _MOST_CHARACTERS = 8, 10_000, 50_000
_REFERENCE = re.compile(r"{(\w+)((?:\.[\w-]+)*)}")
_EXAMPLE = """- tool: get_order
  with: {order: "{order}"}
- tool: opening_hours
  with: {merchant: "{step1.merchant}"}"""


class Step(BaseModel, extra="forbid"):
    tool: str
    arguments: dict[str, Any] = Field({}, alias="with")


class Workflow(Kind):
    key = "workflow"
    label = "Workflow"
    purpose = "A fixed chain of tools that the model calls as one."

    inputs: str
    steps: str

    @classmethod
    def form_fields(cls, earlier: Self | None) -> dict[str, forms.Field]:
        how = "YAML. {name} is an input, and {step1.field} part of the first step's result."
        return {
            "inputs": forms.RegexField(
                r"^[a-z0-9_, ]*\Z", required=False, initial="order", help_text="Names, with commas between."
            ),
            "steps": text_area("Steps", how, initial=_EXAMPLE),
        }

    @classmethod
    def from_form(cls, data: dict[str, Any], earlier: Self | None) -> Self:
        workflow = cls.model_validate(data)
        context = Context(Toolbox(Conversation()))
        saved = Capability.objects.exclude(kind__in=(cls.key, "form"))
        others = [capabilities.load(capability.revision_id) for capability in saved]
        usable = {tool.name: tool for tool in context.toolbox.own_tools if tool.name in BUILT_IN}
        usable |= {tool.name: tool for other in others for tool in other.tools(context)}
        known = set(workflow.input_names)
        for number, step in enumerate(workflow.chain, 1):
            if fault := _fault_in(step, number, usable, known):
                raise Invalid({"steps": fault})
            known.add(f"step{number}")
        return workflow

    @property
    def input_names(self) -> list[str]:
        return list(dict.fromkeys(self.inputs.replace(",", " ").split()))

    @property
    def chain(self) -> list[Step]:
        steps = read_yaml(self.steps, "steps", most_values=_MOST_VALUES, most_characters=_MOST_CHARACTERS)
        try:
            chain = TypeAdapter(list[Step]).validate_python(steps)
        except ValidationError:
            fault = "List steps that each have a `tool`, and its arguments under `with`."
            raise Invalid({"steps": fault}) from None
        if not 0 < len(chain) <= _MOST_STEPS:
            raise Invalid({"steps": f"Give 1 to {_MOST_STEPS} steps."})
        return chain

    def needs(self) -> set[str]:
        return {step.tool for step in self.chain} - set(BUILT_IN)

    def tools(self, context: Context) -> list[Tool]:
        chain = self.chain

        async def run(**inputs: str) -> dict[str, Any]:
            results: dict[str, Any] = {}
            for number, step in enumerate(chain, 1):
                if (tool := context.tools.get(step.tool)) is None:
                    raise ToolError(f"Step {number} needs {step.tool}, which this agent lacks.")
                arguments = json.dumps(_fill(step.arguments, inputs | results), default=str)
                result = await tool.call(ToolCall("step", step.tool, arguments), max_characters=100_000)
                if result.is_error:
                    raise ToolError(f"Step {number} ({step.tool}) failed. {result.text}")
                value = TypeAdapter(Any).dump_python(result.value, mode="json", exclude_none=True)
                results[f"step{number}"] = value
            return results

        schema = optional_arguments(**{name: {"type": "string"} for name in self.input_names})
        schema["required"] = self.input_names
        reads = all(context.tools[step.tool].read_only for step in chain if step.tool in context.tools)
        return [Tool.from_schema(self.name, self.description, schema, run, read_only=reads)]


def _fault_in(step: Step, number: int, usable: dict[str, Tool], known: set[str]) -> str:
    if step.tool not in usable:
        return f"Step {number} cannot call {step.tool}. It can call: {', '.join(usable)}."
    schema = usable[step.tool].signature.schema
    if not set(schema.get("required", ())) <= step.arguments.keys() <= schema["properties"].keys():
        return f"In step {number}, {step.tool} takes: {', '.join(schema['properties'])}."
    if bare := re.search(r"{'([\w.-]+)': None}", str(step.arguments)):
        return f'In step {number}, put quotes around it: "{{{bare[1]}}}". Without them, YAML reads a mapping.'
    if unknown := {name for name, _ in _REFERENCE.findall(str(step.arguments))} - known:
        return f"In step {number}, {unknown.pop()} is no input and no earlier step."
    return ""


def _fill(template: Any, values: dict[str, Any]) -> Any:
    """Replace each {reference} by its value. One that stands alone keeps its value's type."""

    def value(reference: re.Match[str]) -> Any:
        try:
            return reduce(_part, reference[2].split(".")[1:], values[reference[1]])
        except (LookupError, ValueError, TypeError):
            raise ToolError(f"The results hold no {reference[0]}.") from None

    match template:
        case str() if whole := _REFERENCE.fullmatch(template):
            return value(whole)
        case str():
            return _REFERENCE.sub(lambda reference: str(value(reference)), template)
        case dict():
            return {name: _fill(item, values) for name, item in template.items()}
        case list():
            return [_fill(item, values) for item in template]
    return template


def _part(whole: Any, name: str) -> Any:
    if isinstance(whole, dict) and whole.keys() == {"outside_data"}:
        whole = json.loads(whole["outside_data"])
    return whole[int(name)] if isinstance(whole, list) else whole[name]
