"""How the agent behaves: agents, capabilities, scenarios and policies."""
