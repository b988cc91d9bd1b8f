"""The solver: its engine, its picture reader, and the Django app around them."""
