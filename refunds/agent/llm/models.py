"""An agent's language models, and how each is reached."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import openai
from django.conf import settings

from agentcore import (
    Completion,
    KeyRefused,
    Message,
    ModelError,
    NeedsResponses,
    NoCredit,
    OpenAIChat,
    OpenAIResponses,
    Price,
    ProviderDown,
    Tool,
    UnknownModel,
)
from refunds.agent.llm.health import Health
from refunds.agent.threads import in_db_thread
from refunds.models import AgentConfig, LanguageModel, ModelConfig
from refunds.models.agents import CALL_SECONDS
from refunds.services.outbox.notices import clear_notice, raise_notice

DEFAULT_MODEL = "gpt-6.1-terra"
_FAILURES_BEFORE_A_NOTICE = 3
_USUAL_WAIT, _LONGEST_WAIT = 0.5, 2
"""In seconds, before a failed call is made once more."""

_ClientsByUrlAndKey = dict[tuple[str, str], openai.AsyncOpenAI]
_clients: WeakKeyDictionary[asyncio.AbstractEventLoop, _ClientsByUrlAndKey] = WeakKeyDictionary()
_health: dict[ModelConfig, Health] = defaultdict(Health)


def models_of(agent: AgentConfig) -> list["Llm"]:
    """The models that answer customers: the agent's own, or else the environment's, or none."""
    if own := [config for config in agent.models if config.job == LanguageModel.Job.ANSWER]:
        return [Llm(config, agent.call_seconds) for config in own]
    if settings.OPENAI_API_KEY or (settings.OPENAI_BASE_URL and settings.MODEL):
        return [Llm(ModelConfig(name=settings.MODEL or DEFAULT_MODEL), agent.call_seconds)]
    return []


def model_for(job: LanguageModel.Job, agent: AgentConfig) -> "Llm | None":
    return next((Llm(config, agent.call_seconds) for config in agent.models if config.job == job), None)


def all_models_of(agent: AgentConfig) -> set["Llm"]:
    return {*models_of(agent), *(Llm(config, agent.call_seconds) for config in agent.models)}


def notice_key(model_name: str) -> str:
    """The key of the notice which says that this model cannot answer."""
    return f"model:{model_name}"


def forget_providers() -> None:
    _health.clear()


@dataclass(frozen=True, slots=True)
class Llm:
    config: ModelConfig
    call_seconds: float = CALL_SECONDS

    def __str__(self) -> str:
        return self.config.name

    @property
    def health(self) -> Health:
        return _health[self.config]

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

    async def complete(self, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        """Call the model for a chat. Skips a provider that is down, and tells staff if it keeps failing."""
        if not self.health.admit(self.call_seconds):
            raise ProviderDown("Skipped: it was down a moment ago.")
        try:
            completion = await self._call_in_time(messages, tools)
        except ModelError as error:
            await self._note_failure(error)
            raise
        self.health.paused_until = self.health.failures = 0
        if self.health.may_have_a_notice:
            self.health.may_have_a_notice = False
            await in_db_thread(clear_notice, key=notice_key(str(self)))
        return completion

    async def call(
        self, client: openai.AsyncOpenAI, messages: Sequence[Message], tools: Sequence[Tool]
    ) -> Completion:
        """Call the model on whichever of the two APIs the provider wants."""
        try:
            return await self._provider(client).complete(messages, tools)
        except NeedsResponses:
            if self.config.api != LanguageModel.Api.AUTO:
                raise
            self.health.needs_responses = True
            return await self._provider(client).complete(messages, tools)

    def new_client(self) -> openai.AsyncOpenAI:
        # The SDK's own retries would wait for as long as the provider asks, up to two minutes.
        return openai.AsyncOpenAI(base_url=self.base_url, api_key=self.key, max_retries=0)

    def cause_of(self, error: ModelError) -> str:
        """Explain a failure in words for staff."""
        if self.config.secret and self.config.secret not in settings.SECRETS:
            return f"{self.key_variable} is not set."
        if isinstance(error, KeyRefused):
            return f"The provider refused {self.key_variable or 'a call with no key'}."
        if isinstance(error, UnknownModel):
            return f"The provider has no model called {self} at that address. {error}"
        if isinstance(error, NoCredit):
            return f"The account has no credit. {error}"
        return str(error)

    def report_unusable(self, cause: str) -> None:
        raise_notice(key=notice_key(str(self)), text=f"{self} cannot answer, so the next brain does. {cause}")
        self.health.may_have_a_notice = True

    async def _call_in_time(self, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        client = self._shared_client()
        try:
            async with asyncio.timeout(self.call_seconds):
                try:
                    return await self.call(client, messages, tools)
                except ProviderDown as error:
                    wait = _USUAL_WAIT if error.retry_after is None else error.retry_after
                    if wait > _LONGEST_WAIT or isinstance(error, NoCredit):
                        raise
                await asyncio.sleep(wait)
                return await self.call(client, messages, tools)
        except TimeoutError:
            raise ProviderDown(f"It gave no answer within {self.call_seconds} seconds.") from None

    async def _note_failure(self, error: ModelError) -> None:
        health = self.health
        health.failures, health.paused_until = health.failures + 1, 0
        if isinstance(error, ProviderDown):
            # A short wait has been tried already, and was not enough.
            health.pause(error.retry_after if (error.retry_after or 0) > _LONGEST_WAIT else None)
        needs_staff = isinstance(error, KeyRefused | UnknownModel | NoCredit)
        if needs_staff or health.failures >= _FAILURES_BEFORE_A_NOTICE:
            await in_db_thread(self.report_unusable, self.cause_of(error))

    def _shared_client(self) -> openai.AsyncOpenAI:
        # A client's connections belong to the event loop that opened them.
        clients = _clients.setdefault(asyncio.get_running_loop(), {})
        address = (self.base_url, self.key)
        if address not in clients:
            clients[address] = self.new_client()
        return clients[address]

    def _provider(self, client: openai.AsyncOpenAI) -> OpenAIChat | OpenAIResponses:
        config, price = self.config, None
        if config.input_price is not None and config.output_price is not None:
            price = Price(config.input_price, config.output_price)
        on_responses = config.api == LanguageModel.Api.RESPONSES or self.health.needs_responses
        return (OpenAIResponses if on_responses else OpenAIChat)(
            client,
            config.name,
            temperature=config.temperature,
            reasoning_effort=config.reasoning_effort or None,
            max_output_tokens=config.max_output_tokens,
            price=price,
        )
