"""The HTTP API, for the shop's own systems."""
