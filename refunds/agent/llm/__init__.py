"""Answering with language models: reaching them, the prompt, the second look, and the fallback."""
