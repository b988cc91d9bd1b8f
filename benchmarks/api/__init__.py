"""The API under load, on real servers on loopback."""
