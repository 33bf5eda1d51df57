"""Describes the modules for test selection, as core/languages/structure.h has it."""
