"""Playing scenarios against an agent, away from the shop's own data."""
