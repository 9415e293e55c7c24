"""What a file leaves open about an order, and what the import did about it. The report lists each once."""

from enum import StrEnum


class Caveat(StrEnum):
    DISCOUNT = "The file does not say how a discount was shared. It is spread over the goods by price."
    TAX = "The file does not say how the tax was shared. It is spread over the taxed goods by price."
    TAX_WITH_SHIPPING = (
        "The file does not say how the tax was shared. "
        "It fits one rate on the goods and the shipping, and is spread over both by price."
    )
    TAX_BY_RATES = "The file does not say how the tax was shared. Each rate went to the lines that it fits."
    UNPAID = "The file does not say which goods were removed or not paid for. Staff review claims on them."
    PARTLY_SENT = "The file does not say how many units of a line were sent. Staff review claims on it."
    QUANTITY = (
        "A product's own field hides a line's quantity. It counts as one unit, and staff review claims."
    )
    SHORT = (
        "The total is less than its parts, as after a gift card or points, and the file does not say why. "
        "No more than the total is refunded, and staff review claims on the goods."
    )
    FEE = "The total is more than the goods, the shipping and the tax. The rest counts as a service fee."
    STATUS = "The status is not a known word. It counts as being prepared, and as paid only with a paid date."
