from collections.abc import Callable
from itertools import dropwhile, islice
from typing import Any, Self

from django import forms
from django.utils.text import slugify

from agentcore import Tool
from refunds.agent.capabilities.base import Context, Kind, optional_arguments
from refunds.agent.threads import in_db_thread
from refunds.importers.sheets import decode, is_workbook, read_rows
from refunds.models import Customer
from refunds.rules.errors import Invalid

_MAX_BYTES, _MOST_ROWS, _MOST_COLUMNS, _ROWS_SHOWN = 2_000_000, 10_000, 30, 20


class Table(Kind):
    key = "table"
    label = "Data table"
    purpose = "A CSV or Excel file, such as opening hours, that the model filters by column."

    columns: list[str]
    rows: list[list[str]]
    customer_column: str = ""

    @classmethod
    def form_fields(cls, earlier: Self | None) -> dict[str, forms.Field]:
        limits = f"CSV or xlsx, up to 2 MB, {_MOST_ROWS:,} rows and {_MOST_COLUMNS} columns."
        now = f" Rows now: {len(earlier.rows):,}, of {', '.join(earlier.columns)}." if earlier else ""
        own = "The column of customers' ids. Each customer then sees only their own rows."
        return {
            "file": forms.FileField(required=not earlier, help_text=limits + now),
            "customer_column": forms.CharField(required=False, help_text=own),
        }

    @classmethod
    def from_form(cls, data: dict[str, Any], earlier: Self | None) -> Self:
        if earlier and not data["file"]:
            columns, rows = earlier.columns, earlier.rows
        else:
            columns, *rows = _read(data["file"])
        own = next((name for name in columns if name.casefold() == data["customer_column"].casefold()), "")
        if data["customer_column"] and not own:
            raise Invalid({"customer_column": f"There is no such column. There are: {', '.join(columns)}."})
        return cls.model_validate(data | {"columns": columns, "rows": rows, "customer_column": own})

    def tools(self, context: Context) -> list[Tool]:
        visible = [(place, name) for place, name in enumerate(self.columns) if name != self.customer_column]
        shown = {_as_argument(name, place): name for place, name in visible}

        async def look_up(**wanted: str) -> dict[str, Any]:
            # Letter case is ignored, unless it is all that tells this customer from another.
            namesakes = Customer.objects.filter(reference__iexact=context.customer)
            is_shared = self.customer_column and await in_db_thread(namesakes.count) > 1
            fold: Callable[[str], str] = str if is_shared else str.casefold
            rows = [dict(zip(self.columns, row, strict=True)) for row in self.rows]
            found = [
                {name: row[name] for name in shown.values()}
                for row in rows
                if (not self.customer_column or fold(row[self.customer_column]) == fold(context.customer))
                and all(text.casefold() in row[shown[name]].casefold() for name, text in wanted.items())
            ]
            first = found[:_ROWS_SHOWN]
            context.toolbox.record.shop_texts += [cell for row in first for cell in row.values()]
            return {"matches": len(found), "rows": first}

        schema = optional_arguments(**{argument: {"type": "string"} for argument in shown})
        description = f"{self.description} Gives the rows whose columns contain what you give."
        return [Tool.from_schema(self.name, description, schema, look_up, read_only=True)]


def _as_argument(column: str, place: int) -> str:
    """A column's name as a tool's argument. Providers take only plain names."""
    plain = "_".join(column.lower().split())
    if plain.isascii() and plain.isidentifier() and len(plain) < 60:
        return plain
    return f"{slugify(column)[:50]}_{place + 1}"


def _read(file: Any) -> list[list[str]]:
    if file.size > _MAX_BYTES:
        raise Invalid({"file": "It is over 2 MB."})
    data = file.read()
    rows = list(islice(read_rows(data if is_workbook(data) else decode(data)[0]), _MOST_ROWS + 20))
    # A title above the heading fills one cell.
    rows = list(dropwhile(lambda row: sum(map(bool, row[1])) < 2, rows)) or rows
    if len(rows) < 2:
        raise Invalid({"file": "It needs a row of column names, and at least one more."})
    kept = [place for place, name in enumerate(rows[0][1]) if name]
    if len(rows) > _MOST_ROWS + 1 or len(kept) > _MOST_COLUMNS:
        raise Invalid({"file": f"It has over {_MOST_ROWS:,} rows or {_MOST_COLUMNS} columns."})
    if len({"_".join(rows[0][1][place].lower().split()) for place in kept}) < len(kept):
        raise Invalid({"file": "Two columns have the same name."})
    for number, cells in rows:
        if any(cell for place, cell in enumerate(cells) if place not in kept):
            raise Invalid({"file": f"Row {number} has a value under no column's name."})
    return [[cells[place] if place < len(cells) else "" for place in kept] for _, cells in rows]
