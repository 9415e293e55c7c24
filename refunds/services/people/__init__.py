"""Customers as people: signing in a guest, their right of withdrawal, and erasing their data."""
