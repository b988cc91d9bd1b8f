"""The searches, compiled by Numba. Arrays go in and arrays come out; no kernel knows a game's name."""
