from typing import Self

from django import forms

from agentcore import Tool
from refunds.agent.capabilities.base import Context, Kind, optional_arguments, text_area


class Skill(Kind):
    key = "skill"
    label = "Skill"
    purpose = "Instructions that the model loads when their title fits."

    instructions: str

    @classmethod
    def form_fields(cls, earlier: Self | None) -> dict[str, forms.Field]:
        note = "They cannot change what is refunded."
        return {"instructions": text_area("Instructions", note, rows=12, limit=7000)}

    def tools(self, context: Context) -> list[Tool]:
        async def load() -> dict[str, str]:
            return {"shop_instructions": self.instructions}

        description = f"Load the skill: {self.description}"
        return [Tool.from_schema(self.name, description, optional_arguments(), load, read_only=True)]
