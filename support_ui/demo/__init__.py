"""The demo shop. None of it is served by `serve`."""
