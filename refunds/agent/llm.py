"""The language model that the environment names."""

import asyncio
from weakref import WeakKeyDictionary

import openai
from django.conf import settings

from agentcore import OpenAIChat

DEFAULT_MODEL = "gpt-5-mini"
KEY_NOTICE = "model_key"
_PROBE_SECONDS = 5

_clients: WeakKeyDictionary[asyncio.AbstractEventLoop, dict[tuple[str, str], openai.AsyncOpenAI]] = (
    WeakKeyDictionary()
)


def model_name() -> str:
    """The model that answers, or an empty string if the built-in brain does."""
    if settings.OPENAI_API_KEY or (settings.OPENAI_BASE_URL and settings.MODEL):
        return settings.MODEL or DEFAULT_MODEL
    return ""


def language_model() -> OpenAIChat | None:
    if not model_name():
        return None
    # A client's connections belong to the event loop that opened them.
    clients, address = _clients.setdefault(asyncio.get_running_loop(), {}), _address()
    if address not in clients:
        clients[address] = openai.AsyncOpenAI(base_url=address[0], api_key=address[1], max_retries=1)
    return OpenAIChat(clients[address], model_name())


def key_refused_text() -> str:
    return f"The provider refused OPENAI_API_KEY, so the built-in brain answers in place of {model_name()}."


def probe() -> openai.OpenAIError | None:
    """Try the key on the list of models, which costs nothing. Returns a refusal or a failure to connect."""
    base_url, api_key = _address()
    try:
        with openai.OpenAI(
            base_url=base_url, api_key=api_key, max_retries=0, timeout=_PROBE_SECONDS
        ) as client:
            client.models.with_raw_response.list()
    except (openai.AuthenticationError, openai.APIConnectionError) as error:
        return error
    except openai.OpenAIError:
        # Some servers have no such list, and some keys may not read it.
        return None
    return None


def _address() -> tuple[str, str]:
    # The SDK demands a key even where a local server wants none.
    return settings.OPENAI_BASE_URL or "https://api.openai.com/v1", settings.OPENAI_API_KEY or "none"
