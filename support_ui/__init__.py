"""All that people and programs touch: the chat, the admin, the API and the commands that serve them."""
