"""The lexicon of a puzzle that brings its own words."""

import re

from solver.engine.alphabet import fold_spelling
from solver.engine.compiling import compile_entries
from solver.engine.errors import quoted, refusal
from solver.engine.kernels.compiler import Array
from solver.engine.lexicon import Lexicon
from solver.engine.limits import MAX_WORD_LETTERS
from solver.engine.wordlists import WordListError

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


class _OneOffLexicon(Lexicon):
    """It is searched once, so only the words found are rated."""

    def ratings_at(self, nodes: Array) -> Array:
        return self._rate(self.spellings.entries_of(self.trie.word_at[nodes]))


def own_lexicon(words: list[str], language: str) -> Lexicon:
    """The words are checked as one text, which is many times quicker than one by one."""
    try:
        text = "\n".join(words)
    except TypeError:
        raise refusal("words", "Every word must be text.") from None
    if "\0" in text or (not text.isascii() and _NOT_TEXT.search(text)):
        raise refusal("words", "A word holds a character that is not text.")
    try:
        lexicon = _OneOffLexicon(compile_entries(text, language))
    except WordListError as error:
        raise refusal("words", str(error)) from None
    for entry in lexicon.spellings.unusable():
        # It might be on the board, so calling it missing could be wrong.
        if len(fold_spelling(entry, language)) > MAX_WORD_LETTERS:
            raise refusal("words", f"{quoted(entry)} has more than {MAX_WORD_LETTERS} letters.")
    return lexicon
