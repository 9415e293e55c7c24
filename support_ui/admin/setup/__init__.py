"""The shop's settings, imports, webhooks, keys and staff."""
