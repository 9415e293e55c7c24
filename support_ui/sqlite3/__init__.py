"""The database backend for SQLite. Django looks for it in a module named `base`."""
