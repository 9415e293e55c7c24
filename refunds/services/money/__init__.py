"""Claims, offers, refunds and payouts: every write that moves money or holds it."""
