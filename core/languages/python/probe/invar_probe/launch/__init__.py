"""Runs the tests, from the tree under review."""
