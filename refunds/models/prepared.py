"""Queries that every turn runs. To build and compile a queryset costs several times more than to run it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import get_related_populators
from django.db.models.sql import UpdateQuery

M = TypeVar("M", bound=Model)


class Given(Expression):
    """Stands in a prepared queryset for a value that each run supplies under this name."""

    def __init__(self, name: str, field: "type[Field[Any, Any]]") -> None:
        super().__init__(field())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class Prepared(Generic[M]):
    """A queryset that is compiled once. It may annotate, defer and select_related, but not prefetch."""

    def __init__(self, queryset: QuerySet[M]) -> None:
        self._queryset = queryset
        self._by_vendor: dict[str, _Select] = {}

    def __call__(self, **given: object) -> list[M]:
        database = connections[DEFAULT_DB_ALIAS]
        if (select := self._by_vendor.get(database.vendor)) is None:
            select = self._by_vendor[database.vendor] = _Select(self._queryset)
        with _cursor(database) as cursor:
            try:
                cursor.execute(select.sql, _fill(select.params, given, database))
            except OverflowError:
                return []  # As with the ORM, an id that is too large for SQLite matches no row.
            return list(select.instances(cursor.fetchall()))

    def first(self, **given: object) -> M | None:
        return next(iter(self(**given)), None)


class PreparedUpdate:
    """`queryset.update(**changes)`, compiled once. It returns how many rows matched."""

    def __init__(self, queryset: QuerySet[Any], **changes: object) -> None:
        self._query = cast(UpdateQuery, queryset.query.chain(UpdateQuery))
        self._query.add_update_values(changes)
        self._by_vendor: dict[str, tuple[str, Sequence[Any]]] = {}

    def __call__(self, **given: object) -> int:
        database = connections[DEFAULT_DB_ALIAS]
        if database.vendor not in self._by_vendor:
            self._by_vendor[database.vendor] = self._query.clone().sql_with_params()
        sql, params = self._by_vendor[database.vendor]
        with _cursor(database) as cursor:
            cursor.execute(sql, _fill(params, given, database))
            return int(cursor.rowcount)


def insert(rows: Iterable[M]) -> list[M]:
    """`bulk_create` for a few rows of one model with an automatic id, without the compiler."""
    if not (rows := list(rows)):
        return []
    database, meta = connections[DEFAULT_DB_ALIAS], rows[0]._meta
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(rows))
    values = [field.get_db_prep_save(field.pre_save(row, True), database) for row in rows for field in fields]
    with transaction.mark_for_rollback_on_error(), _cursor(database) as cursor:
        cursor.execute(f"INSERT INTO {meta.db_table} ({columns}) VALUES {places} RETURNING id", values)
        for row, (id,) in zip(rows, sorted(cursor.fetchall()), strict=True):
            row.pk, row._state.adding, row._state.db = id, False, DEFAULT_DB_ALIAS
    return rows


def _cursor(database: Any) -> Any:
    cursor = database.cursor()
    if database.vendor == "postgresql":
        # Django's own kind writes the values into the SQL, which the server must then plan anew each time.
        cursor.cursor = database.Database.Cursor(database.connection)
    return cursor


def _fill(params: Sequence[Any], given: dict[str, object], database: Any) -> list[Any]:
    return [
        param.output_field.get_db_prep_value(given[param.name], database)
        if isinstance(param, Given)
        else param
        for param in params
    ]


class _Select:
    """What Django's ModelIterable works out anew for each run. It has no public way to keep that."""

    def __init__(self, queryset: QuerySet[Any]) -> None:
        compiler: Any = queryset.all().query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        self._model, self._compiler = queryset.model, compiler
        self._converters = compiler.get_converters(columns)
        self._fields = {columns[at].target.attname: at for at in compiler.klass_info["select_fields"]}
        # The stubs describe a later Django.
        self._related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def instances(self, rows: Iterable[Sequence[Any]]) -> Iterator[Any]:
        for row in self._compiler.apply_converters(rows, self._converters):
            values = [row[at] for at in self._fields.values()]
            instance = self._model.from_db(DEFAULT_DB_ALIAS, self._fields, values)
            for related in self._related:
                related.populate(row, instance)
            for name, at in self._compiler.annotation_col_map.items():
                setattr(instance, name, row[at])
            yield instance


def attach(parent: Model, relation: str, children: Iterable[Model]) -> None:
    """Do what prefetch_related would, with rows that are at hand. Django has no public way to."""
    prefetched = vars(parent).setdefault("_prefetched_objects_cache", {})
    prefetched.pop(relation, None)
    manager = getattr(parent, relation)
    queryset = prefetched[relation] = manager.all()
    queryset._result_cache, queryset._prefetch_done = list(children), True
    for child in queryset:
        manager.field.set_cached_value(child, parent)
