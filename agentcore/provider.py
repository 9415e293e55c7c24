"""What OpenAI's two APIs share: the request, its failures, and what it cost."""

import json
import re
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

import openai

from agentcore.messages import Assistant, ToolCall
from agentcore.model import Completion, KeyRefused, ModelError, NoCredit, ProviderDown, UnknownModel, Usage
from agentcore.trimming import CHARACTERS_A_TOKEN

Json = dict[str, Any]
_NOT_SERVING = (408, 429)
# Providers agree on no status for these. Gemini refuses a key with 400, and OpenAI an empty account with 429.
_BAD_KEY = re.compile(r"api.key.(not.valid|invalid|expired)|(invalid|incorrect|valid).api.key", re.I)
_NO_CREDIT = re.compile(r"credit.balance|insufficient.(quota|credit|balance)|billing.hard.limit", re.I)
_NO_MODEL = re.compile(r"model.not.(found|exist)|not a valid model|invalid.model", re.I)
_OPENAI_REGION = re.compile(r"(?<=//)\w+\.(?=api\.openai\.com)")
_IMAGE_DATA = re.compile(r"base64,[\w+/=]+")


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
    """Overrides the published price."""

    async def _post(
        self,
        create: Callable[..., Awaitable[Any]],
        request: Json,
        read: Callable[[Json], tuple[Assistant, Usage | None]],
    ) -> Completion:
        request = {name: value for name, value in request.items() if value not in (None, [])}
        try:
            # As named arguments, the SDK would walk the whole request to convert what is already plain JSON.
            response = await create(model=self.name, extra_body=request)
        except openai.OpenAIError as error:
            raise self._failure(error) from None
        try:
            # The SDK validates nothing, so the body is read as the untrusted JSON that it is.
            message, usage = read(json.loads(response.text))
        except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
            raise ProviderDown(f"Not a model's answer: {self._excerpt(response.text)}") from None
        usage = self._priced(usage) if usage else self._estimate(request, message)
        return Completion(message, self.name, usage)

    def _failure(self, error: openai.OpenAIError) -> ModelError:
        text = self._excerpt(str(error))
        if not isinstance(error, openai.APIStatusError):
            return ProviderDown(f"Its server cannot be reached. {text}")
        status, whole = error.status_code, f"{error} {error.body}"
        if status in (401, 403) or (status == 400 and _BAD_KEY.search(whole)):
            # Providers quote the key in their message, so it is not passed on.
            return KeyRefused(f"The provider refused the API key (HTTP {status}).")
        if status == 402 or _NO_CREDIT.search(whole):
            return NoCredit(text)
        if status >= 500 or status in _NOT_SERVING:
            down = ProviderDown(text)
            down.retry_after = _retry_after(error)
            return down
        if any(sign in whole.lower() for sign in ("v1/responses", "responses api")):
            return NeedsResponses(text)
        return UnknownModel(text) if status == 404 or _NO_MODEL.search(whole) else ModelError(text)

    def _estimate(self, request: Json, message: Assistant) -> Usage:
        """Estimate usage from the texts' length, so that limits hold where a server reports none."""
        sent, received = _IMAGE_DATA.sub("", str(request)), str(message)
        return self._priced(Usage(len(sent) // CHARACTERS_A_TOKEN, len(received) // CHARACTERS_A_TOKEN))

    def _priced(self, usage: Usage) -> Usage:
        """Add the cost, after clamping counts that are negative or do not add up."""
        sent, received = max(0, usage.input_tokens), max(0, usage.output_tokens)
        cached = max(0, min(sent, usage.cached_tokens))
        written = max(0, min(sent - cached, usage.cache_write_tokens))
        sound = Usage(sent, received, cached, cache_write_tokens=written)
        return replace(sound, cost=self._cost(sound))

    def _cost(self, usage: Usage) -> Decimal | None:
        if price := self.price:
            return (usage.input_tokens * price.input + usage.output_tokens * price.output) / 1_000_000
        # Its tables take a second to import, which an installation with no language model is spared.
        import genai_prices

        tokens = genai_prices.Usage(
            input_tokens=usage.input_tokens,
            output_tokens=usage.output_tokens,
            cache_read_tokens=usage.cached_tokens,
            cache_write_tokens=usage.cache_write_tokens,
        )
        address = _OPENAI_REGION.sub("", str(self.client.base_url))
        try:
            return genai_prices.calc_price(tokens, self.name, provider_api_url=address).total_price
        except LookupError:
            return None

    def _excerpt(self, text: str) -> str:
        return text.replace(self.client.api_key, "[key]")[:300]


def _retry_after(error: openai.APIStatusError) -> float | None:
    for header, in_a_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            return max(0.0, float(error.response.headers[header]) / in_a_second)
    return None


def read_usage(reported: Json | None, sent: str, received: str) -> Usage | None:
    if not reported or not reported.get(sent):
        return None
    details, input_tokens = reported.get(f"{sent}_details") or {}, int(reported[sent])
    # Gemini bills its thinking, but counts it only in the total.
    beyond_input = int(reported.get("total_tokens") or 0) - input_tokens
    return Usage(
        input_tokens,
        output_tokens=max(int(reported.get(received) or 0), beyond_input),
        cached_tokens=int(details.get("cached_tokens") or 0),
        cache_write_tokens=int(details.get("cache_write_tokens") or 0),
    )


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
