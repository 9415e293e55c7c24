"""Answering with language models: reaching them, the prompt, the reply check, and the fallback."""
