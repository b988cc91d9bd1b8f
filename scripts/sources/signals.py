"""Counts what WordNet shows of how each word is used. solver.engine.vocabulary.ranking weighs these."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from scripts.sources.wordnet import Synset, WordNet

# Animals, artifacts, the body, food, natural objects, phenomena, plants and substances.
PHYSICAL_TOPICS = {5, 6, 8, 13, 17, 19, 20, 27}
# Blocks that were already full in Python 3.11's Unicode, so that every version reads the same names.
EMOJI = (range(0x1F300, 0x1F650), range(0x1F680, 0x1F6C6), range(0x1F90C, 0x1FA00))
_FILLER_USES = 800


def word_signals(words: Iterable[str], wordnet: WordNet) -> dict[str, dict[str, int]]:
    synsets = wordnet.synsets.values()
    mentions = _word_counts(synset.definition for synset in synsets)
    physical = _word_counts(synset.definition for synset in synsets if synset.topic in PHYSICAL_TOPICS)
    examples = _word_counts(synset.examples for synset in synsets)
    emoji = _word_counts(unicodedata.name(chr(code)).lower() for block in EMOJI for code in block)

    def emoji_context(senses: list[Synset]) -> int:
        """The percentage of the telling words in a word's definitions and examples that name an emoji."""
        text = " ".join(f"{sense.definition} {sense.examples}" for sense in senses)
        telling = [word for word in re.findall("[a-z]+", text) if mentions[word] + examples[word] < _FILLER_USES]
        return 100 * sum(word in emoji for word in telling) // (len(telling) + 3)

    def signals(word: str) -> dict[str, int]:
        senses = wordnet.senses(word)
        parts = wordnet.parts(word)
        return {
            "senses": len(senses),
            "noun": "noun" in parts,
            "verb": "verb" in parts,
            "adverb": parts[:1] == ["adv"],
            "physical": any(sense.topic in PHYSICAL_TOPICS for sense in senses),
            "mentions": mentions[word],
            "physical_mentions": physical[word],
            "examples": examples[word],
            "emoji": word in emoji,
            "emoji_context": emoji_context(senses),
        }

    return {word: signals(word) for word in words}


def _word_counts(texts: Iterable[str]) -> Counter[str]:
    """How many of the texts use each word."""
    return Counter(word for text in texts for word in set(re.findall("[a-z]+", text)))
