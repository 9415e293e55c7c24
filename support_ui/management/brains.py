"""Getting the brains ready at start-up, and saying which one answers."""

import openai
from django.conf import settings

from refunds.agent import llm
from refunds.agent.brain.topics import topics_in
from refunds.search.embeddings import EmbeddingsUnavailable, load_embedder
from refunds.services.notices import clear_notice, raise_notice

_EMBEDDINGS_NOTICE = "embeddings"


def describe_brains() -> dict[str, str]:
    warning = _load_built_in_brain()
    return {"Brain": _describe_language_model(), **({"Warning": warning} if warning else {})}


def _load_built_in_brain() -> str:
    try:
        load_embedder(download=True)
    except EmbeddingsUnavailable as error:
        warning = (
            "The embedding model could not be loaded, so the built-in brain relies on phrases and buttons."
        )
        raise_notice(key=_EMBEDDINGS_NOTICE, text=f"{warning} The cause: {error}")
        return warning
    clear_notice(key=_EMBEDDINGS_NOTICE)
    topics_in("The first customer should not wait for the examples to be read.")
    return ""


def _describe_language_model() -> str:
    clear_notice(key=llm.KEY_NOTICE)
    if not (name := llm.model_name()):
        missing = "OPENAI_API_KEY" if settings.MODEL or not settings.OPENAI_BASE_URL else "MAKEGOOD_MODEL"
        return f"The built-in brain answers. Set {missing} to use a language model."
    fault = llm.probe()
    if isinstance(fault, openai.AuthenticationError):
        raise_notice(key=llm.KEY_NOTICE, text=llm.key_refused_text())
        return llm.key_refused_text()
    if fault:
        return f"{name}, whose server cannot be reached. Until it can, the built-in brain answers."
    return f"{name} answers, with the built-in brain behind it."
