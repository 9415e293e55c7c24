"""The refund desk: its records, rules, services and agent."""
