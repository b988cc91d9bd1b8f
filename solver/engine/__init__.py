"""Words in, answers out."""
