"""What the words and amounts of a Shopify or WooCommerce order mean. Amounts are in minor units."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

from refunds.rules.money import share
from refunds.rules.terms import OrderStatus

_TIP_WORD = r"(?:tips?|tipping|gratuity|trinkgeld|pourboires?|propinas?|gorjetas?|mancia|fooi|dricks|napiwek)"
_TIPPED = r"(?:driver|courier|rider|delivery|staff|team|kitchen|order|customer)"
# The whole name must match, since "Filter tips" and "Tip jar" are goods.
_TIP = re.compile(
    rf"(?:(?:add an?|add|optional|your|{_TIPPED}(?: s)?) )?{_TIP_WORD}"
    rf"(?: amount| (?:for |to )?(?:the |your |our )?(?:delivery )?{_TIPPED})?"
)
_CASH_ON_DELIVERY = re.compile(
    r"\b(?:cod|codpf|cop|(?:cash|pay|payment|card) (?:on|upon|at) (?:delivery|pickup|pick up|collection)"
    r"|nachnahme|contra ?re?embolso|contra entrega|contrassegno|rembours|contre remboursement"
    r"|paiement a la livraison|(?:pagamento|dinheiro) na entrega|pagamento alla consegna|za pobraniem)\b"
)
_ON_ACCOUNT = re.compile(r"\b(?:invoice|purchase order|on account|rechnung|facture|factura|fatura)\b")
_TRANSFER = re.compile(
    r"\b(?:bacs|cheque|check payments?|(?:bank|wire) (?:transfer|deposit)|money order"
    r"|vorkasse|(?:bank)?uberweisung|virement|transferencia|bonifico)\b"
)


class Stage(Enum):
    """What a WooCommerce status says of an order."""

    UNPAID = auto()
    ON_HOLD = auto()
    """Awaiting a transfer or a capture, or paid and then stopped by staff."""
    PROCESSING = auto()
    PACKING = auto()
    """Being made, packed or waiting to be collected."""
    PARTLY_SENT = auto()
    SENT = auto()
    COMPLETED = auto()
    """The shop has done its part. WooCommerce itself never learns of a delivery."""
    DELIVERED = auto()
    CANCELLED = auto()
    REFUNDED = auto()
    FAILED = auto()
    UNKNOWN = auto()
    """A word of the shop's own."""


_STAGE_WORDS = {
    Stage.UNPAID: "pending, pending payment, awaiting payment, unpaid, draft, checkout draft, auto draft",
    Stage.ON_HOLD: "on hold",
    Stage.PROCESSING: "processing, paid, pre ordered, preorder, backorder, backordered",
    Stage.PACKING: "preparing, in progress, in production, picking, packing, packed, awaiting shipment, "
    "ready to ship, ready for shipping, label printed, ready pickup, ready for pickup, ready to pickup, "
    "awaiting pickup, ready for collection",
    Stage.PARTLY_SENT: "partial shipped, partially shipped, part shipped, partial shipment, partial comp, "
    "partially completed, partially fulfilled",
    Stage.SENT: "shipped, dispatched, despatched, sent, fulfilled, in transit, on the way, out for delivery, "
    "updated tracking, driver assigned",
    Stage.COMPLETED: "completed, complete",
    Stage.DELIVERED: "delivered, pickup, picked up, collected",
    Stage.CANCELLED: "cancelled, canceled, trash",
    Stage.REFUNDED: "refunded",
    Stage.FAILED: "failed",
}
_STAGES = {word: stage for stage, words in _STAGE_WORDS.items() for word in words.split(", ")}


def is_tip(name: str) -> bool:
    """Whether a line or a fee is a tip. Neither vendor marks one, other than by its name."""
    return bool(_TIP.fullmatch(_words(re.sub(r"\(.*?\)", "", name))))


def order_status(*, cancelled: bool, delivered: bool, sent: int, ordered: int) -> OrderStatus:
    """An order's status, from how many of its units are sent. "Fulfilled" is sent, not delivered.

    `delivered` is a carrier's word that all that was sent has come. Leave removed units out of `ordered`, and
    give each line its `unsent`. An order on its way is a parcel only with those, `shipped_at` or tracking.
    """
    if cancelled:
        return OrderStatus.CANCELLED
    if delivered and sent >= ordered:
        return OrderStatus.DELIVERED
    return OrderStatus.ON_THE_WAY if sent else OrderStatus.PLACED


def woocommerce_stage(word: str) -> Stage:
    """The meaning of a status, given as its slug (wc-on-hold) or its label (On hold)."""
    return _STAGES.get(_words(word).removeprefix("wc "), Stage.UNKNOWN)


def woocommerce_status(stage: Stage, *, has_dispatch_time: bool) -> OrderStatus:
    """The order's status at this stage. `has_dispatch_time` says that the order will have `shipped_at`."""
    match stage:
        case Stage.UNPAID | Stage.ON_HOLD | Stage.PROCESSING:
            return OrderStatus.PLACED
        case Stage.PACKING | Stage.UNKNOWN:
            # An unknown word promises least this way: too late to cancel, and too early to find fault.
            return OrderStatus.PREPARING
        case Stage.PARTLY_SENT | Stage.SENT:
            return OrderStatus.ON_THE_WAY
        case Stage.COMPLETED:
            # With no time to count the days in transit from, it would be on its way for ever.
            return OrderStatus.ON_THE_WAY if has_dispatch_time else OrderStatus.DELIVERED
        case Stage.DELIVERED:
            return OrderStatus.DELIVERED
        case Stage.CANCELLED | Stage.REFUNDED | Stage.FAILED:
            return OrderStatus.CANCELLED


def is_cash_on_delivery(method: str) -> bool:
    """Whether a payment method, given by its id or its title, is paid at the door or the counter."""
    return bool(_CASH_ON_DELIVERY.search(_words(method)))


def was_collected(stage: Stage, *, method: str, has_paid_date: bool) -> bool:
    """Whether the shop has a WooCommerce order's money. `method` is the payment's id or title, or both."""
    if stage in (Stage.COMPLETED, Stage.DELIVERED, Stage.REFUNDED):
        return True
    # Some versions date a cash order as paid at the checkout.
    if is_cash_on_delivery(method) or stage in (Stage.UNPAID, Stage.FAILED):
        return False
    if stage == Stage.ON_HOLD:
        return has_paid_date and not _TRANSFER.search(_words(method))
    if stage in (Stage.CANCELLED, Stage.UNKNOWN) or _ON_ACCOUNT.search(_words(method)):
        return has_paid_date
    return True


def spread_discount(
    discount: int, goods: Sequence[int], fees: Sequence[int] = ()
) -> tuple[list[int], list[int]]:
    """Take negative fees and lines, given as one positive sum, off the goods in proportion.

    What the goods cannot bear comes off the fees. Returns what was paid for each of the goods and each fee.
    Raises ValueError if the discount is more than all of them.
    """
    if discount > sum(goods) + sum(fees):
        raise ValueError("The negative lines and fees come to more than the rest of the order.")
    off_goods = min(discount, sum(goods))
    return _less(off_goods, goods), _less(discount - off_goods, fees)


def _less(discount: int, amounts: Sequence[int]) -> list[int]:
    return [amount - off for amount, off in zip(amounts, share(discount, amounts), strict=True)]


def _words(text: str) -> str:
    """The text's words in lower case, without accents, digits or punctuation."""
    letters = (sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))
    return " ".join(re.findall(r"[^\W\d_]+", "".join(letters).casefold()))
