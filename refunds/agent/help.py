"""Finding the passages that answer a question."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from refunds.agent import datafiles
from refunds.models import Conversation, Order
from refunds.search.embeddings import EmbeddingsUnavailable, load_embedder
from refunds.search.passages import scores
from refunds.services.setup.policies import policy_for
from refunds.wording.policy import policy_in_words

_OVERVIEW = ("late", "items", "charged_twice", "cancel", "return", "window")
_OPTIONAL = ("withdrawal", "replacement", "credit")
_MIN_POLICY_SCORE = 0.45
_MIN_ARTICLE_SCORE = 0.4


@dataclass(frozen=True, slots=True)
class Passage:
    article: str
    text: str
    score: float


Library = Callable[[str], list[Passage]]


@dataclass(frozen=True, slots=True)
class Help:
    """The article and the form that best fit a message."""

    article: Passage | None
    form: str
    form_score: float


def find_help(text: str, libraries: Iterable[Library], forms: dict[str, str]) -> Help:
    """Find the article and the form for a message. `forms` holds each form's purpose, by its tool's name."""
    fits = zip(scores(text, list(forms.values())) if forms else (), forms, strict=True)
    score, form = max(fits, default=(0, ""))
    return Help(next(iter(search_articles(libraries, text)), None), form, score)


def search_articles(libraries: Iterable[Library], query: str) -> list[Passage]:
    """The three best passages that fit the query, or fewer."""
    found = [hit for search in libraries for hit in search(query) if hit.score >= _MIN_ARTICLE_SCORE]
    return sorted(found, key=lambda passage: -passage.score)[:3]


def search_policy(conversation: Conversation, query: str, *, or_overview: bool = True) -> list[str]:
    """The rules that bear on the query, from the policy for the customer's latest order."""
    latest = Order.objects.filter(customer=conversation.customer_id).first()
    policy = policy_for(latest.merchant if latest else "")
    currency = latest.currency if latest else next((row.currency for row in policy.limits.all()), "USD")
    passages = policy_in_words(policy.values(currency), currency)
    keywords: dict[str, str] = datafiles.table("policy_subjects.yaml")
    subjects = [subject for subject, pattern in keywords.items() if re.search(pattern, query.lower())]
    # A policy that lacks one of these has nothing to say of it, whereas it names the problems that it lacks.
    subjects = [subject for subject in subjects if subject in passages or subject not in _OPTIONAL]
    if "return" in subjects and "return_terms" in passages:
        subjects.append("return_terms")
    if found := [passages.get(subject) or passages.get("not_covered", "") for subject in subjects]:
        return [passage for passage in dict.fromkeys(found) if passage][:3]
    if not re.search(r"\b(policy|policies|rules|terms)\b", query.lower()):
        with suppress(EmbeddingsUnavailable):
            vectors = load_embedder().embed([query, *passages.values()])
            if (similarity := vectors[1:] @ vectors[0]).max() >= _MIN_POLICY_SCORE:
                return [list(passages.values())[int(similarity.argmax())]]
        if not or_overview:
            return []
    return [passages[subject] for subject in _OVERVIEW if subject in passages]
