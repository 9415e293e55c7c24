"""Customers as people: signing in a guest, and erasing their data."""
