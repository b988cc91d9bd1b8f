"""Word lists, and reading them from the files and text that people have."""

from solver.engine.wordlists.word_list import WordList, WordListError

__all__ = ["WordList", "WordListError"]
