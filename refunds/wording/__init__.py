"""What customers and staff are told, from templates filled with the ledger's own values."""

from refunds.wording.phrases import explain, listed, say, show

__all__ = ["explain", "listed", "say", "show"]
