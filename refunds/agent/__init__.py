"""The bridge between a conversation, a brain and the services."""
