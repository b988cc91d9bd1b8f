"""The solver itself: the form for each game, and the answers beside it."""
