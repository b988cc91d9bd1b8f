"""For each kind of puzzle: from its letters to a kernel's arrays, and from what the kernel found to a Result."""
