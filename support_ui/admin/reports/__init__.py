"""The dashboard, exports and the audit log."""
