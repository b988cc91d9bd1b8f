"""Where real puzzles and pictures are looked for. They belong to others, and are not in the repository."""

from pathlib import Path

REAL_DATA = Path(__file__).parents[3] / "shared" / "data"
