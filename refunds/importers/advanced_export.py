"""WooCommerce's orders from the plugin Advanced Order Export: a row for each line."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from refunds.importers.base import Format, ReadOrder, Row, check_sum, merged, rounded, units_of
from refunds.importers.caveats import Caveat
from refunds.importers.taxes import Tax, share_taxes
from refunds.importers.woocommerce import Exported, Item, assemble
from refunds.rules.errors import Invalid
from refunds.rules.money import fraction_of
from refunds.shops.meanings import is_tip, spread_discount

_LESS_REFUNDS = "quantity_refund"
"""The column "Quantity (- Refund)", which the plugin exports in place of "Quantity" unless told otherwise."""
_LINE_AMOUNTS = (
    "item_cost",
    "order_line_w_o_tax",
    "order_line_total",
    "order_line_tax",
    "order_line_total_refunded",
)
_LINE_COLUMNS = {*_LINE_AMOUNTS, "item_name", "name", "quantity", _LESS_REFUNDS, "product_variation"}


def _read(rows: Sequence[Row], use_stripe: bool) -> ReadOrder:
    order = merged(rows, skip={*_LINE_COLUMNS, "order_number"})
    currency = order.currency("currency")
    if not order["order_total_amount"]:
        raise Invalid({"order_total_amount": "It is empty."})
    # An order with more coupons than lines has rows with no item.
    line_rows = [row for row in rows if row["item_name"] or row["name"]]
    if not line_rows:
        raise Invalid({"item_name": "The order has no lines."})
    items = [_item(str(place), row, currency) for place, row in enumerate(line_rows, 1)]
    total = order.positive("order_total_amount", currency)
    refunded = order.minor("order_refund_amount", currency)
    shipping = order.rounded(currency, "order_shipping_amount")
    tax = order.rounded(currency, "order_total_tax_amount")
    discount = abs(order.rounded(currency, "cart_discount_amount"))
    caveats: set[Caveat] = set()
    if order["order_subtotal_amount"]:
        column, goods = "order_subtotal_amount", order.rounded(currency, "order_subtotal_amount") - discount
    else:
        column, goods = (
            "order_total_amount",
            total - shipping - tax - order.rounded(currency, "order_total_fee"),
        )
    costs = [item.paid for item in items]
    if discount and min(costs) >= 0 and sum(costs) == goods + discount and goods >= 0:
        # The costs are from before the coupons.
        for item, paid in zip(items, spread_discount(discount, costs)[0], strict=True):
            item.paid = paid
        if len(items) > 1:
            caveats.add(Caveat.DISCOUNT)
    elif refunded and not any(row["quantity"] for row in line_rows):
        _restore_refunded_units(items, line_rows, goods, currency)
    _match(items, goods, column, currency)

    # Fees are not exported unless asked for, so they are whatever the total has beyond the rest.
    fee = total - goods - shipping - tax
    fee = fee if abs(fee) > 1 else 0
    if fee > 0 and not order["order_total_fee"]:
        caveats.add(Caveat.FEE)
    on_shipping, on_fee = _add_tax(items, line_rows, order, tax, fee, caveats)
    exported = Exported(
        number=rows[0]["order_number"],
        status=order["order_status"],
        currency=currency,
        account=order["customer_user_id"],
        email=order["email_billing"] or order["customer_user_email"],
        name=f"{order['first_name_billing']} {order['last_name_billing']}",
        placed_at=order.moment("order_date"),
        paid_at=order.moment("paid_date"),
        completed_at=order.moment("completed_date"),
        method=f"{order['payment_method']} {order['payment_method_title']}",
        transaction=order["transaction_id"],
        items=items,
        fees=[Item("", fee + on_fee)],
        shipping=shipping + on_shipping,
        total=total,
        total_column="order_total_amount",
        refunded=refunded,
        caveats=caveats,
    )
    return assemble(exported, use_stripe)


def _item(id: str, row: Row, currency: str) -> Item:
    """The line before its tax. Item Cost is for one unit, after coupons."""
    column = "quantity" if row["quantity"] else _LESS_REFUNDS
    quantity, measure = units_of(row, column)
    net = rounded(row.number("item_cost") * (row.number(column) if row[column] else Decimal(1)), currency)
    if whole := next((name for name in ("order_line_w_o_tax", "order_line_total") if row[name]), None):
        net = row.rounded(currency, whole)
    refunded = abs(row.rounded(currency, "order_line_total_refunded"))
    if row["quantity"] and row[_LESS_REFUNDS] and not measure:
        gone = quantity - units_of(row, _LESS_REFUNDS)[0]
        refunded = max(refunded, fraction_of(net, gone, quantity) if gone > 0 else 0)
    options = [option.strip() for option in row["product_variation"].split("|") if option.strip()]
    return Item(row["item_name"] or row["name"], net, id, quantity, net, 0, refunded, options + measure)


def _restore_refunded_units(items: list[Item], rows: Sequence[Row], goods: int, currency: str) -> None:
    """Put back, as refunded, the units that the quantities leave out and the order's sums still hold."""
    costs = [row.rounded(currency, "item_cost") for row in rows]
    for item, cost in zip(items, costs, strict=True):
        if not item.quantity and not item.paid:
            _restore(item, 1, cost)
        elif cost > 0 and (units := (item.paid + _rounding(items)) // cost - item.quantity) > 0:
            # The line's own total shows how many there were.
            item.quantity += units
            item.refunded = max(item.refunded, fraction_of(item.paid, units, item.quantity))
    if (gap := goods - sum(item.paid for item in items)) <= _rounding(items):
        return
    fitting = [
        (item, units)
        for item, cost in zip(items, costs, strict=True)
        if cost > 0 and (units := round(gap / cost)) and abs(units * cost - gap) <= _rounding(items)
    ]
    if len(fitting) == 1:
        _restore(*fitting[0], gap)
    else:
        items.append(Item("Refunded items", gap, "refunded", listed=gap, refunded=gap))


def _restore(item: Item, units: int, cost: int) -> None:
    item.quantity += units
    item.paid += cost
    item.listed += cost
    item.refunded += cost


def _match(items: Sequence[Item], goods: int, column: str, currency: str) -> None:
    """Check the lines against what the goods cost. The largest takes up the rounding of unit prices."""
    found = sum(item.paid for item in items)
    if abs(goods - found) > _rounding(items):
        check_sum(column, found, goods, currency)
    max(items, key=lambda item: item.paid).paid += goods - found


def _rounding(items: Sequence[Item]) -> int:
    return sum(abs(item.quantity) for item in items) // 2 + 1


def _add_tax(
    items: Sequence[Item], rows: Sequence[Row], order: Row, tax: int, fee: int, caveats: set[Caveat]
) -> tuple[int, int]:
    """Give each line its tax. Returns the tax on the shipping and on the fees."""
    currency = order.currency("currency")
    shipping = order.rounded(currency, "order_shipping_amount")
    on_shipping = order.rounded(currency, "order_shipping_tax_amount")
    on_fee = 0
    if len(items) == len(rows) and any(row["order_line_tax"] for row in rows):
        taxes = [row.rounded(currency, "order_line_tax") for row in rows]
        rest = tax - sum(taxes) - on_shipping
        if fee and (order["order_shipping_tax_amount"] or not shipping or rest < 0):
            on_fee = rest
        elif shipping and rest > _rounding(items):
            on_shipping += rest
    else:
        taxed = [0 if is_tip(item.name) else max(0, item.paid) for item in items]
        unknown = 0 if order["order_shipping_tax_amount"] else shipping
        taxes, more = share_taxes([Tax(max(0, tax - on_shipping))], taxed, unknown, caveats)
        on_shipping += more
    for item, own in zip(items, taxes, strict=True):
        if item.refunded:
            item.refunded = fraction_of(item.paid + own, item.refunded, item.paid)
        item.paid, item.tax = item.paid + own, own
    return on_shipping, on_fee


FORMAT = Format(
    name="WooCommerce, from Advanced Order Export",
    required=frozenset(
        {
            "order_number",
            "order_status",
            "order_date",
            "order_total_amount",
            "currency",
            "item_name",
            "item_cost",
        }
    ),
    number_column="order_number",
    dates=("order_date", "paid_date", "completed_date"),
    amounts=(
        *(
            "order_subtotal_amount",
            "cart_discount_amount",
            "order_shipping_amount",
            "order_shipping_tax_amount",
        ),
        *("order_total_fee", "order_total_tax_amount", "order_total_amount", "order_refund_amount"),
        *_LINE_AMOUNTS,
    ),
    others=r"order_status|currency|(email|first_name|last_name)_billing|customer_user_(id|email)|transaction_id"
    r"|payment_method(_title)?|item_name|quantity(_refund)?|product_variation",
    read=_read,
    has_continuation_rows=True,
)
# Older versions call the item's column Name.
OLDER_FORMAT = replace(
    FORMAT, required=FORMAT.required - {"item_name"} | {"name"}, others=f"{FORMAT.others}|name"
)
