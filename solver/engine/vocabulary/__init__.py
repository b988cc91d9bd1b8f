"""What is known about words: the built-in list, how common they are, what they mean, which offend."""

from solver.engine.vocabulary.credits import CREDITS, Credit
from solver.engine.vocabulary.definitions import define
from solver.engine.vocabulary.english import english_digest, english_word_list
from solver.engine.vocabulary.facts import WordFacts, word_facts
from solver.engine.vocabulary.offence import Offence

__all__ = [
    "CREDITS",
    "Credit",
    "Offence",
    "WordFacts",
    "define",
    "english_digest",
    "english_word_list",
    "word_facts",
]
