"""What is known about words: the built-in lists, how common words are, what they mean, which offend."""

from solver.engine.vocabulary.builtin import BUILTINS, DEFAULT_DICTIONARY
from solver.engine.vocabulary.credits import CREDITS
from solver.engine.vocabulary.english import Spelling, define
from solver.engine.vocabulary.facts import word_facts
from solver.engine.vocabulary.offence import Offence
from solver.engine.vocabulary.usage import facts_version, unlisted_words

__all__ = [
    "BUILTINS",
    "CREDITS",
    "DEFAULT_DICTIONARY",
    "Offence",
    "Spelling",
    "define",
    "facts_version",
    "unlisted_words",
    "word_facts",
]
