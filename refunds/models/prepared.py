"""Queries that every turn runs. To build and compile a queryset costs several times more than to run it."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Expression, Field, Model, QuerySet

M = TypeVar("M", bound=Model)


class Given(Expression):
    """Stands in a prepared queryset for a value that each run supplies under this name."""

    def __init__(self, name: str, field: "type[Field[Any, Any]]") -> None:
        super().__init__(field())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class Prepared(Generic[M]):
    """A queryset that is compiled once, and then run as raw SQL. It may annotate, but not select_related."""

    def __init__(self, queryset: QuerySet[M]) -> None:
        self._queryset = queryset
        self._by_vendor: dict[str, tuple[str, Sequence[Any]]] = {}

    def __call__(self, **given: object) -> list[M]:
        if connection.vendor not in self._by_vendor:
            self._by_vendor[connection.vendor] = self._queryset.all().query.sql_with_params()
        sql, params = self._by_vendor[connection.vendor]
        values = [
            param.output_field.get_db_prep_value(given[param.name], connection)
            if isinstance(param, Given)
            else param
            for param in params
        ]
        try:
            return list(self._queryset.model._default_manager.raw(sql, values))
        except OverflowError:
            return []  # As with the ORM, an id that is too large for SQLite matches no row.

    def first(self, **given: object) -> M | None:
        return next(iter(self(**given)), None)


def attach(parent: Model, relation: str, children: Iterable[Model]) -> None:
    """Do what prefetch_related would, with rows that are at hand. Django has no public way to."""
    prefetched = vars(parent).setdefault("_prefetched_objects_cache", {})
    prefetched.pop(relation, None)
    manager = getattr(parent, relation)
    queryset = prefetched[relation] = manager.all()
    queryset._result_cache, queryset._prefetch_done = list(children), True
    for child in queryset:
        manager.field.set_cached_value(child, parent)
