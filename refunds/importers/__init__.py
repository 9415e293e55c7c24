"""Reading order exports."""
