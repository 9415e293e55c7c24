"""What a shop configures: agents, policies and API keys."""
