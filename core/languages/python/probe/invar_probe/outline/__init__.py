"""Reads the project's code without running it."""
