"""What OpenAI's two APIs share: the request, its failures, and what it cost."""

import json
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import openai

from agentcore.messages import Assistant, ToolCall
from agentcore.model import Completion, KeyRefused, ModelError, ProviderDown, Usage
from agentcore.trimming import CHARACTERS_A_TOKEN

Json = dict[str, Any]
_NOT_SERVING = (402, 408, 429)


class NeedsResponses(ModelError):
    """The provider says that this request works only on the Responses API."""


@dataclass(frozen=True, slots=True)
class Price:
    """In US dollars for a million tokens."""

    input: Decimal
    output: Decimal


@dataclass(frozen=True)
class Provider:
    """A model on an OpenAI-compatible server. A setting left out is not sent: some models refuse it."""

    client: openai.AsyncOpenAI
    name: str
    temperature: float | None = None
    reasoning_effort: str | None = None
    max_output_tokens: int | None = None
    price: Price | None = None
    """Used in place of the published one."""

    async def _post(
        self,
        create: Callable[..., Awaitable[Any]],
        request: Json,
        read: Callable[[Json], tuple[Assistant, Usage | None]],
    ) -> Completion:
        request = {name: value for name, value in request.items() if value not in (None, [])}
        try:
            response = await create(model=self.name, **request)
        except openai.OpenAIError as error:
            raise self._failure(error) from None
        try:
            # The SDK validates nothing, so the body is read as the untrusted JSON that it is.
            message, usage = read(json.loads(response.text))
        except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
            raise ProviderDown(f"Not a model's answer: {self._excerpt(response.text)}") from None
        return Completion(
            message, self.name, self._priced(usage) if usage else self._estimate(request, message)
        )

    def _failure(self, error: openai.OpenAIError) -> ModelError:
        text = self._excerpt(str(error))
        if not isinstance(error, openai.APIStatusError):
            return ProviderDown(text)
        if error.status_code in (401, 403):
            # Providers quote the key in their message, so it is not passed on.
            return KeyRefused(f"The provider refused the API key (HTTP {error.status_code}).")
        if error.status_code >= 500 or error.status_code in _NOT_SERVING:
            return ProviderDown(text)
        wants_responses = any(sign in str(error).lower() for sign in ("v1/responses", "responses api"))
        return NeedsResponses(text) if wants_responses else ModelError(text)

    def _estimate(self, request: Json, message: Assistant) -> Usage:
        """Rough, but it keeps the limits in force where a server reports nothing."""
        sent, received = (len(str(part)) // CHARACTERS_A_TOKEN for part in (request, message))
        return self._priced(Usage(sent, received))

    def _priced(self, usage: Usage) -> Usage:
        sent, received = max(0, usage.input_tokens), max(0, usage.output_tokens)
        cached = max(0, min(sent, usage.cached_tokens))
        return Usage(sent, received, cached, self._cost(sent, received, cached))

    def _cost(self, sent: int, received: int, cached: int) -> Decimal | None:
        if self.price:
            return (sent * self.price.input + received * self.price.output) / 1_000_000
        # Its tables take a second to import, which an installation with no language model is spared.
        import genai_prices

        usage = genai_prices.Usage(input_tokens=sent, output_tokens=received, cache_read_tokens=cached)
        try:
            price = genai_prices.calc_price(usage, self.name, provider_api_url=str(self.client.base_url))
        except LookupError:
            return None
        return price.total_price

    def _excerpt(self, text: str) -> str:
        return text.replace(self.client.api_key, "[key]")[:300]


def read_usage(reported: Json | None, sent: str, received: str) -> Usage | None:
    if not reported or not reported.get(sent):
        return None
    cached = (reported.get(f"{sent}_details") or {}).get("cached_tokens")
    return Usage(int(reported[sent]), int(reported.get(received) or 0), int(cached or 0))


def read_call(id: object, function: Json, extra: Json | None = None) -> ToolCall:
    arguments = function.get("arguments") or ""
    return ToolCall(
        # Mistral's templates demand nine letters or digits.
        id=str(id or secrets.token_hex(5)[:9]),
        name=str(function.get("name") or "unnamed"),
        arguments=arguments if isinstance(arguments, str) else json.dumps(arguments),
        extra=extra or {},
    )


def write_call(call: ToolCall) -> Json:
    # Some servers refuse a history that holds broken arguments, even their own model's.
    try:
        is_sound = isinstance(json.loads(call.arguments), dict)
    except (ValueError, RecursionError):
        is_sound = False
    return {"name": call.name, "arguments": call.arguments if is_sound else "{}"}
