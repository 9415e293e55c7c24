"""Getting the brains ready at start-up, and saying which one answers."""

import ctypes
import platform
from threading import Thread

from django.conf import settings
from django.db import connection

from refunds.agent.llm.models import models_of
from refunds.agent.llm.probe import probe
from refunds.agent.reading.classifier import load_encoder
from refunds.agent.reading.languages import load_identifier
from refunds.agent.reading.reader import read
from refunds.models import Agent, Notice
from refunds.search.embeddings import EmbeddingsUnavailable, model_files
from refunds.services.outbox.notices import clear_notice, raise_notice

_EMBEDDINGS_NOTICE = "embeddings"
_NO_EMBEDDINGS = (
    "The embedding model could not be loaded, so the built-in brain relies on n-grams and buttons."
)


def describe_brains() -> dict[str, str]:
    lines = {"Brain": _describe_language_model()}
    try:
        model_files()
    except EmbeddingsUnavailable:
        lines["Warning"] = (
            "Until the embedding model is there, the built-in brain relies on n-grams and buttons."
        )
    return lines


def load_brains() -> None:
    """Fetch and load the reader's models in a thread, so that the start does not wait for them."""
    Thread(target=_load).start()


def _load() -> None:
    try:
        model_files(download=True)
        load_encoder()
        clear_notice(key=_EMBEDDINGS_NOTICE)
    except EmbeddingsUnavailable as error:
        raise_notice(key=_EMBEDDINGS_NOTICE, text=f"{_NO_EMBEDDINGS} The cause: {error}")
    connection.close()
    read("Hello")
    load_identifier()
    # Loading leaves some 60 MB of scraps, which glibc would keep for this thread for good.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _describe_language_model() -> str:
    Notice.objects.filter(key__startswith="model:").delete()
    live = Agent.objects.get(is_default=True).live
    if not live or not (models := models_of(live.config)):
        missing = "OPENAI_API_KEY" if settings.MODEL or not settings.OPENAI_BASE_URL else "MAKEGOOD_MODEL"
        return f"The built-in brain answers. Set {missing} to use a language model."
    faults = {model: fault for model in models if (fault := probe(model).fault)}
    for model, fault in faults.items():
        model.report_unusable(fault)
    brains = [str(model) for model in models if model not in faults]
    last = "the built-in brain" if live.config.uses_built_in_brain else "a person"
    order = f"{last.capitalize()} answers."
    if brains:
        order = f"{brains[0]} answers, then {', then '.join([*brains[1:], last])}."
    return " ".join([order, *(f"{model} cannot: {fault}" for model, fault in faults.items())])
