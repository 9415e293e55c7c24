"""Conversations and their events, tickets, and staff in the chat."""
