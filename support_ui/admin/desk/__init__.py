"""The daily work: approvals, tickets, payouts, orders and conversations."""
