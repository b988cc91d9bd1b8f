"""One module for each way that puzzles are laid out. Each has `find(scene)`, and an entry in `reader.LAYOUTS`."""
