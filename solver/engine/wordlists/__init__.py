"""Word lists, and reading them from the files and text that people have."""

from solver.engine.wordlists.errors import WordListError
from solver.engine.wordlists.reader import read_word_list, word_list_of
from solver.engine.wordlists.report import ImportReport, Skip
from solver.engine.wordlists.word_list import WordList

__all__ = ["ImportReport", "Skip", "WordList", "WordListError", "read_word_list", "word_list_of"]
