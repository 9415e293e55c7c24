"""The built-in brain: a dialogue with no key and no cost. It goes by the Reading, never by the text."""
