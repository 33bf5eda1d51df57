"""Watches the project's functions run, and writes the trace."""
