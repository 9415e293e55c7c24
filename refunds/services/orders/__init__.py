"""Taking in the shop's orders, and giving them back in the same shape."""
