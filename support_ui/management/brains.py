"""Getting the brains ready at start-up, and saying which one answers."""

from threading import Thread

from django.conf import settings

from refunds.agent.llm.models import models_of
from refunds.agent.llm.probe import probe
from refunds.agent.reading.languages import load_identifier
from refunds.agent.reading.reader import warm_up
from refunds.models import Agent, Notice
from refunds.search.embeddings import EmbeddingsUnavailable
from refunds.services.notices import clear_notice, raise_notice

_EMBEDDINGS_NOTICE = "embeddings"


def describe_brains() -> dict[str, str]:
    warning = _load_built_in_brain()
    # It takes a second, which neither the start nor a customer should wait for.
    Thread(target=load_identifier, daemon=True).start()
    return {"Brain": _describe_language_model(), **({"Warning": warning} if warning else {})}


def _load_built_in_brain() -> str:
    try:
        warm_up()
    except EmbeddingsUnavailable as error:
        warning = (
            "The embedding model could not be loaded, so the built-in brain relies on n-grams and buttons."
        )
        raise_notice(key=_EMBEDDINGS_NOTICE, text=f"{warning} The cause: {error}")
        return warning
    clear_notice(key=_EMBEDDINGS_NOTICE)
    return ""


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
    order = (
        f"{brains[0]} answers, then {', then '.join([*brains[1:], last])}."
        if brains
        else f"{last.capitalize()} answers."
    )
    return " ".join([order, *(f"{model} cannot: {fault}" for model, fault in faults.items())])
