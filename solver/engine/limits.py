"""The limits on what Wordsite accepts. A refusal names the one that was passed."""

from solver.units import MB

MAX_BOARD_CELLS = 10_000
MAX_TILES = 64
MAX_BLANKS = 8
MAX_PHRASE_LETTERS = 40
MAX_PHRASE_WORDS = 8
MAX_LISTED_PHRASES = 250_000
MAX_CLUES = 12
MAX_CLUE_TEXT = 200
MAX_PUZZLE_WORDS = 100_000

MAX_DICTIONARY_ENTRIES = 5_000_000
MAX_DICTIONARY_BYTES = 100 * MB
MAX_TABLE_ROWS = 2_500_000
MAX_DICTIONARY_LETTERS = 112_000_000
NEW_LETTER_WEIGHT = 4
"""How much a letter counts towards that, if no earlier word begins in the same way up to it."""
MAX_ALPHABET = 64
MAX_WORD_LETTERS = 64
