"""WooCommerce's orders from WebToffee's plugin: lines packed into cells, or a row for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from refunds.importers.base import Format, ReadOrder, Row, merged, units_of
from refunds.importers.caveats import Caveat
from refunds.importers.woocommerce import Exported, Item, assemble
from refunds.rules.errors import Invalid
from refunds.rules.money import fraction_of

# Any other field of a line is an option that the customer chose.
_STANDARD_FIELDS = re.compile(r"name|product_id|sku|quantity|total|sub_?total|tax|tax_data|refunded")
_FIELD_OF_COLUMN = {
    "item_name": "name",
    "item_quantity": "quantity",
    "item_subtotal": "sub_total",
    "item_total": "total",
    "item_tax": "tax",
    "item_total_tax": "tax",
    "item_refunded": "refunded",
    "item_refunded_qty": "refunded_qty",
}


@dataclass(frozen=True, slots=True)
class _Cell:
    """A line of an order, as a row of its own."""

    fields: Row
    options: list[str]


def _read_packed(rows: Sequence[Row], use_stripe: bool) -> ReadOrder:
    order = rows[0]
    if any(row.cells != order.cells for row in rows):
        raise Invalid({"order_number": "More than one row has this number."})
    columns = [name for name in order.cells if name.startswith("line_item")]
    columns.sort(key=lambda name: int(name.removeprefix("line_item_")))
    # The plugin lists the gift cards that paid for an order among its lines.
    cards = [name for name in columns if order[name].startswith("giftcard-")]
    cells = [_unpack_line(order, order[name]) for name in columns if name not in cards]
    if not cells:
        raise Invalid({"line_item_1": "The order has no lines."})
    exported = _order(order, cells)
    exported.gift_cards = sum(
        _unpack(order, order[name]).rounded(exported.currency, "used_balance") for name in cards
    )
    return assemble(exported, use_stripe)


def _read_rows(rows: Sequence[Row], use_stripe: bool) -> ReadOrder:
    order = merged(rows, skip={*_FIELD_OF_COLUMN, "item_meta", "order_number"})
    cells = []
    for row in rows:
        fields = {field: row[column] for column, field in _FIELD_OF_COLUMN.items() if row[column]}
        if fields:
            options = _options(re.split(r"[|,] ?(?=[^|,]+[:=])", row["item_meta"]))
            cells.append(_Cell(Row(fields, order.notation), options))
    if not cells:
        raise Invalid({"item_name": "The order has no lines."})
    exported = _order(order, cells)
    exported.number = rows[0]["order_number"]
    return assemble(exported, use_stripe)


def _order(order: Row, cells: Sequence[_Cell]) -> Exported:
    currency = order.currency("order_currency")
    caveats: set[Caveat] = set()
    items = [_item(str(place), cell, currency, caveats) for place, cell in enumerate(cells, 1)]
    subtotal_gap = abs(order.rounded(currency, "order_subtotal") - sum(item.listed for item in items))
    return Exported(
        number=order["order_number"],
        status=order["status"],
        currency=currency,
        account=order["customer_id"],
        email=order["customer_email"] or order["billing_email"],
        name=f"{order['billing_first_name']} {order['billing_last_name']}",
        placed_at=order.moment("order_date"),
        paid_at=order.moment("paid_date"),
        completed_at=order.moment("completed_date"),
        method=f"{order['payment_method']} {order['payment_method_title']}",
        transaction=order["transaction_id"],
        # A line that staff have emptied stays in the file.
        items=[item for item in items if item.quantity or item.paid] or items,
        fees=_fees(order, currency),
        shipping=order.rounded(currency, "shipping_total", "shipping_tax_total"),
        total=order.positive("order_total", currency),
        total_column="order_total",
        refunded=_refunded(order, currency),
        may_be_short=bool(order["order_total"] and order["order_subtotal"]) and subtotal_gap <= len(items),
        caveats=caveats,
    )


def _item(id: str, cell: _Cell, currency: str, caveats: set[Caveat]) -> Item:
    fields = cell.fields
    paid, net = fields.rounded(currency, "total", "tax"), fields.rounded(currency, "total")
    listed = fields.rounded(currency, "sub_total" if fields["sub_total"] else "total")
    item = Item(fields["name"], paid, id, listed=listed, tax=paid - net, options=list(cell.options))
    try:
        item.quantity, measure = units_of(fields, "quantity")
    except Invalid:
        # An attribute that is called quantity, in small letters, takes the place of the real one.
        measure, item.needs_review = [f"quantity: {fields['quantity']}"], True
        caveats.add(Caveat.QUANTITY)
    item.options += measure
    if paid > 0:
        # A line's refund is given without its tax.
        refunded = abs(fields.rounded(currency, "refunded"))
        by_amount = fraction_of(paid, refunded, net) if refunded else 0
        units = 0 if measure else abs(units_of(fields, "refunded_qty", default=0)[0])
        item.refunded = max(by_amount, fraction_of(paid, units, item.quantity) if units else 0)
    return item


def _fees(order: Row, currency: str) -> list[Item]:
    """Each fee by its name where the file lists them, since a tip or a discount may be among them."""
    total = order.rounded(currency, "fee_total", "fee_tax_total")
    listed = [_unpack(order, text) for text in re.split(r"(?:;|\|\|) ?(?=name:)", order["fee_items"]) if text]
    try:
        fees = [Item(fee["name"], fee.rounded(currency, "total", "tax")) for fee in listed]
    except Invalid:
        fees = []
    left = total - sum(fee.paid for fee in fees)
    if fees and not order["fee_total"]:
        return fees
    if not fees or abs(left) > len(fees):
        return [Item("", total)]
    max(fees, key=lambda fee: abs(fee.paid)).paid += left
    return fees


def _refunded(order: Row, currency: str) -> int:
    cell = order["refund_items"]
    refunds = [_unpack(order, text) for text in re.split(r"(?:;|\|\|) ?(?=amount:)", cell) if text]
    if len(refunds) != cell.count("amount:"):
        raise Invalid({"refund_items": "Each refund must be like amount:5.00|reason:…, with ; between."})
    # A file may have either column, or both for the same refunds.
    listed = sum(refund.minor("amount", currency) for refund in refunds)
    return max(listed, order.minor("refunded_total", currency))


def _unpack(order: Row, text: str) -> Row:
    """Read a packed cell, such as amount:5.00|reason:late, as a row of its own."""
    fields: dict[str, str] = {}
    for name, _, value in (part.partition(":") for part in text.split("|")):
        fields.setdefault(name.strip().lower(), value.strip())
    return Row(fields, order.notation)


def _unpack_line(order: Row, text: str) -> _Cell:
    """Read a line's cell. Nothing in it is escaped, and a product's own fields follow under any name."""
    if named := re.match(r"(name:.*?)\|(product_id:.*)", text, re.S):
        parts = [named[1], *re.split(r"\|(?=[^|]*:)", named[2])]
    else:
        parts = re.split(r"\|(?=[^|]*:)", text)
    fields: dict[str, str] = {}
    others = []
    for part in parts:
        name, _, value = part.partition(":")
        # The plugin writes its own names in small letters, so Tax or Total is the product's.
        key = name.strip() if text[0].islower() else name.strip().lower()
        if _STANDARD_FIELDS.fullmatch(key) and key not in fields:
            fields[key] = value.strip(" |")
        else:
            others.append(part.removeprefix("meta:"))
    return _Cell(Row(fields, order.notation), _options(others))


def _options(parts: Sequence[str]) -> list[str]:
    """What the customer chose. A name that starts with _ is a plugin's own."""
    pairs = (re.split(r"[:=]", part, maxsplit=1) for part in parts if re.search(r"[:=]\s*\S", part))
    return [
        f"{name.strip().lower()}: {value.strip()}"
        for name, value in pairs
        if not name.strip().startswith("_")
    ]


_ORDER_COLUMNS = (
    r"status|order_currency|payment_method(_title)?|transaction_id|customer_(id|email)|(refund|fee)_items"
    r"|billing_(email|first_name|last_name)"
)
PACKED = Format(
    name="WooCommerce",
    required=frozenset({"order_number", "order_date", "order_total", "line_item_1"}),
    number_column="order_number",
    dates=("order_date", "paid_date", "completed_date"),
    amounts=(
        *("shipping_total", "shipping_tax_total", "fee_total", "fee_tax_total"),
        *("order_subtotal", "order_total", "refunded_total"),
    ),
    others=rf"{_ORDER_COLUMNS}|line_item_\d+",
    read=_read_packed,
)
ROWS = replace(
    PACKED,
    name="WooCommerce, a row for each item",
    required=frozenset({"order_number", "order_date", "order_total", "item_name", "item_total"}),
    amounts=(*PACKED.amounts, "item_subtotal", "item_total", "item_tax", "item_total_tax", "item_refunded"),
    others=rf"{_ORDER_COLUMNS}|item_(name|quantity|refunded_qty|meta)",
    read=_read_rows,
)
