"""An agent's language models: how each is reached, and which to leave alone for now."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import openai
from django.conf import settings
from openai.types.chat import ChatCompletionUserMessageParam

from agentcore import (
    Completion,
    KeyRefused,
    Message,
    NeedsResponses,
    OpenAIChat,
    OpenAIResponses,
    Price,
    Tool,
)
from refunds.models import AgentConfig, LanguageModel, ModelConfig

DEFAULT_MODEL = "gpt-5-mini"
PAUSE_SECONDS = 60
_PROBE_SECONDS = 5

_clients: WeakKeyDictionary[asyncio.AbstractEventLoop, dict[tuple[str, str], openai.AsyncOpenAI]] = (
    WeakKeyDictionary()
)
_paused_until: dict["Llm", float] = {}
_on_responses: set["Llm"] = set()


def models_of(agent: AgentConfig) -> list["Llm"]:
    """Those that the agent lists, or else the environment's. None means that the built-in brain does all."""
    if agent.models:
        return [Llm(config) for config in agent.models]
    if settings.OPENAI_API_KEY or (settings.OPENAI_BASE_URL and settings.MODEL):
        return [Llm(ModelConfig(name=settings.MODEL or DEFAULT_MODEL))]
    return []


def forget_providers() -> None:
    _paused_until.clear()
    _on_responses.clear()


@dataclass(frozen=True, slots=True)
class Llm:
    config: ModelConfig

    def __str__(self) -> str:
        return self.config.name

    @property
    def base_url(self) -> str:
        return self.config.base_url or settings.OPENAI_BASE_URL or "https://api.openai.com/v1"

    @property
    def key_variable(self) -> str:
        """Where its key comes from. OPENAI_API_KEY never goes to an address that staff typed."""
        if self.config.secret:
            return f"MAKEGOOD_SECRET_{self.config.secret}"
        return "" if self.config.base_url else "OPENAI_API_KEY"

    @property
    def key(self) -> str:
        if not self.config.secret:
            # The SDK demands a key even where a local server wants none.
            return (self.key_variable and settings.OPENAI_API_KEY) or "none"
        if self.config.secret not in settings.SECRETS:
            raise KeyRefused(f"{self.key_variable} is not set.")
        return settings.SECRETS[self.config.secret]

    @property
    def is_paused(self) -> bool:
        return time.monotonic() < _paused_until.get(self, 0)

    def pause(self) -> None:
        _paused_until[self] = time.monotonic() + PAUSE_SECONDS

    async def complete(self, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        try:
            return await self._provider().complete(messages, tools)
        except NeedsResponses:
            if self.config.api != LanguageModel.Api.AUTO or self in _on_responses:
                raise
            _on_responses.add(self)
            return await self._provider().complete(messages, tools)

    def probe(self) -> str:
        """Why it cannot work, as far as the provider's list of models shows."""
        try:
            with openai.OpenAI(
                base_url=self.base_url, api_key=self.key, max_retries=0, timeout=_PROBE_SECONDS
            ) as client:
                listed = client.models.with_raw_response.list().text
                # A list need not hold every alias, so a name that it lacks is tried.
                if '"id"' in listed and f'"{self.config.name}"' not in listed:
                    return self._try_name(client)
        except KeyRefused as error:
            return str(error)
        except openai.AuthenticationError:
            return self.refusal
        except openai.APIConnectionError:
            return "Its server cannot be reached."
        except openai.OpenAIError:
            # Some servers have no such list, and some keys may not read it.
            return ""
        return ""

    def _try_name(self, client: openai.OpenAI) -> str:
        try:
            hello: ChatCompletionUserMessageParam = {"role": "user", "content": "Hi"}
            client.chat.completions.create(model=self.config.name, messages=[hello], max_tokens=1)
        except openai.NotFoundError:
            return f"The provider has no model called {self.config.name}."
        except openai.APITimeoutError:
            return ""
        return ""

    @property
    def refusal(self) -> str:
        if self.config.secret and self.config.secret not in settings.SECRETS:
            return f"{self.key_variable} is not set."
        return f"The provider refused {self.key_variable or 'a call with no key'}."

    def _provider(self) -> OpenAIChat | OpenAIResponses:
        config, address = self.config, (self.base_url, self.key)
        # A client's connections belong to the event loop that opened them.
        clients = _clients.setdefault(asyncio.get_running_loop(), {})
        if address not in clients:
            clients[address] = openai.AsyncOpenAI(base_url=address[0], api_key=address[1], max_retries=1)
        price = None
        if config.input_price is not None and config.output_price is not None:
            price = Price(config.input_price, config.output_price)
        on_responses = config.api == LanguageModel.Api.RESPONSES or self in _on_responses
        return (OpenAIResponses if on_responses else OpenAIChat)(
            clients[address],
            config.name,
            temperature=config.temperature,
            reasoning_effort=config.reasoning_effort or None,
            max_output_tokens=config.max_output_tokens,
            price=price,
        )
