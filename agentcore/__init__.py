"""A guarded tool-calling loop. It knows neither Django nor refunds."""

from agentcore.limits import Limits, Meter, Outcome
from agentcore.loop import Ending, ModelStep, Step, ToolStep, Withheld, run
from agentcore.messages import Assistant, Message, System, ToolCall, ToolResult, User
from agentcore.model import (
    Completion,
    KeyRefused,
    Model,
    ModelError,
    NoCredit,
    ProviderDown,
    UnknownModel,
    Usage,
)
from agentcore.openai_chat import OpenAIChat
from agentcore.openai_responses import OpenAIResponses
from agentcore.provider import NeedsResponses, Price
from agentcore.tools import Tool, ToolError

__all__ = [
    "Assistant",
    "Completion",
    "Ending",
    "KeyRefused",
    "Limits",
    "Message",
    "Meter",
    "Model",
    "ModelError",
    "ModelStep",
    "NeedsResponses",
    "NoCredit",
    "OpenAIChat",
    "OpenAIResponses",
    "Outcome",
    "Price",
    "ProviderDown",
    "Step",
    "System",
    "Tool",
    "ToolCall",
    "ToolError",
    "ToolResult",
    "ToolStep",
    "UnknownModel",
    "Usage",
    "User",
    "Withheld",
    "run",
]
