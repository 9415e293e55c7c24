from base64 import b64decode, b64encode
from contextlib import suppress
from functools import cached_property
from typing import Any, Self
from zlib import crc32

import numpy as np
from django import forms
from django.utils.text import slugify

from agentcore import Tool
from refunds.agent.capabilities.base import Context, Kind, text_area
from refunds.agent.help import Passage
from refunds.importers.documents import read_document
from refunds.rules.errors import Invalid
from refunds.rules.stored import Stored
from refunds.search import passages
from refunds.search.embeddings import EmbeddingsUnavailable, Vectors, load_embedder

_MOST_ARTICLES, _MOST_CHARACTERS = 200, 500_000
_MOST_NEW_PASSAGES, _MOST_NEW_TOKENS = 3000, 150_000
"""Each is embedded while the editor waits."""


class Article(Stored, frozen=True):
    title: str
    text: str
    vectors: str = ""
    """One for each passage, as base64 of float16. Empty if the embedding model was missing."""
    embedded_by: str = ""
    """The digest of the weights behind the vectors."""

    def embedded(self) -> Self:
        """This article with vectors from the installed embedding model, or unchanged if there is none."""
        try:
            embedder = load_embedder()
        except EmbeddingsUnavailable:
            return self
        if self.embedded_by == embedder.digest:
            return self
        vectors = b64encode(embedder.embed(self.searched or [self.title]).astype(np.float16).tobytes())
        return self.model_copy(update={"vectors": vectors.decode(), "embedded_by": embedder.digest})

    @property
    def field(self) -> str:
        """The name of its form field: from its title, since another editor may change its position."""
        return f"article_{slugify(self.title)[:40]}_{crc32(self.title.encode())}"

    @property
    def searched(self) -> list[str]:
        return [f"{self.title}. {passage}" for passage in passages.split(self.text)]


def _refuse_too_much(new: list[str]) -> None:
    def refuse_over(most: int, count: int, what: str) -> None:
        if count > most:
            limit = f"One save adds or changes up to {most:,} {what}, and this has {count:,}."
            raise Invalid({"files": f"{limit} Add fewer or shorter articles at a time."})

    refuse_over(_MOST_NEW_PASSAGES, len(new), "paragraphs")
    with suppress(EmbeddingsUnavailable):
        tokens = sum(map(len, map(load_embedder().token_ids, new)))
        refuse_over(_MOST_NEW_TOKENS, tokens, "tokens (words, parts of words and signs)")


class _Files(forms.FileField):
    def __init__(self, **options: Any) -> None:
        widget = type("Several", (forms.FileInput,), {"allow_multiple_selected": True})
        super().__init__(widget=widget, **options)

    def clean(self, data: Any, initial: Any = None) -> Any:
        if self.required and not data:
            raise forms.ValidationError("Choose at least one file.")
        return data or []


class Knowledge(Kind):
    key = "knowledge"
    label = "Knowledge base"
    purpose = "Help articles in Markdown, text, HTML or PDF. The built-in brain answers from them too."

    articles: list[Article]

    @classmethod
    def form_fields(cls, earlier: Self | None) -> dict[str, forms.Field]:
        note = "Markdown, text, HTML or PDF, up to 10 MB each. One with the title of an article replaces it."
        fields: dict[str, forms.Field] = {}
        fields["files"] = _Files(label="Add articles", required=not earlier, help_text=note)
        hint = "Empty it to remove it."
        for article in earlier.articles if earlier else ():
            fields[article.field] = text_area(
                article.title, hint, rows=5, limit=_MOST_CHARACTERS, required=False, initial=article.text
            )
        return fields

    @classmethod
    def from_form(cls, data: dict[str, Any], earlier: Self | None) -> Self:
        kept = earlier.articles if earlier else []
        texts = {article.title: data[article.field].replace("\r\n", "\n") for article in kept}
        uploaded: dict[str, str] = {}
        for file in data["files"]:
            try:
                title, texts[title] = read_document(file.name, file.read())
            except Invalid as error:
                raise Invalid({"files": f"{file.name}: {error.fields['file']}"}) from None
            if title in uploaded:
                raise Invalid({"files": f"{uploaded[title]} and {file.name} are both titled “{title}”."})
            uploaded[title] = file.name
        texts = {title: text for title, text in texts.items() if passages.split(text)}
        if not 0 < len(texts) <= _MOST_ARTICLES or sum(map(len, texts.values())) > _MOST_CHARACTERS:
            limits = f"1 to {_MOST_ARTICLES} articles, of {_MOST_CHARACTERS:,} characters in all"
            raise Invalid({"files": f"A knowledge base holds {limits}."})
        # An unchanged article is reused, so that it keeps its vectors.
        unchanged = {article.title: article for article in kept if texts.get(article.title) == article.text}
        articles = [unchanged.get(title, Article(title=title, text=text)) for title, text in texts.items()]
        _refuse_too_much([text for one in articles if one.title not in unchanged for text in one.searched])
        embedded = [article.embedded() for article in articles]
        return cls(name=data["name"], description=data["description"], articles=embedded)

    def tools(self, context: Context) -> list[Tool]:
        """Add the articles to `search_help`. A knowledge base has no tool of its own."""
        context.toolbox.libraries.append(self.search)
        return []

    def tool_names(self) -> list[str]:
        return []

    def search(self, query: str) -> list[Passage]:
        found, searched, vectors = self._index
        scores = passages.scores(query, searched, vectors)
        return [Passage(title, text, score) for (title, text), score in zip(found, scores, strict=True)]

    @cached_property
    def _index(self) -> tuple[list[tuple[str, str]], list[str], Vectors]:
        found = [(article.title, text) for article in self.articles for text in passages.split(article.text)]
        stored = [article.embedded().vectors for article in self.articles]
        numbers = np.frombuffer(b"".join(map(b64decode, stored)) if all(stored) else b"", np.float16)
        rows = len(found) if numbers.size else 0
        vectors = numbers.astype(np.float32).reshape(rows, numbers.size // len(found))
        return found, [text for article in self.articles for text in article.searched], vectors
