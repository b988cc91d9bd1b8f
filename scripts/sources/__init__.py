"""Readers for the sources of the built-in dictionaries."""
