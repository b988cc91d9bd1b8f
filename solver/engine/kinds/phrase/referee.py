"""Whether a phrase uses up the letters."""

from collections import Counter
from collections.abc import Collection, Sequence

from solver.engine.alphabet import fold
from solver.engine.errors import counted, quoted
from solver.engine.kinds.phrase.model import Phrase, PhrasePuzzle
from solver.engine.play import Foul, Play, Verdict


def referee_phrase(puzzle: Phrase, play: Play) -> Verdict:
    language = play.lexicon.language
    shape = puzzle.read(language)
    included = [fold(word, language) for word, _ in shape.included]
    letters = shape.letters + "".join(included)
    play.require_supply(letters)
    for letter in Counter(letters) - Counter(play.letters):
        raise play.foul("letters", f"leaves {quoted(letter)} unused")
    for word in Counter(included) - Counter(play.parts):
        raise play.foul("letters", f"does not have the word {quoted(word)}")
    return judge_words(puzzle, play, puzzle.lengths or (), shape.max_words + len(included), included)


def judge_words(
    puzzle: PhrasePuzzle, play: Play, lengths: Sequence[int], most_words: int, given: Collection[str] = ()
) -> Verdict:
    """Of a phrase that has the right letters. The `given` words need not be in the dictionary."""
    parts = play.parts
    if lengths and sorted(map(len, parts)) != sorted(lengths):
        raise play.foul("length", f"is not words of {', '.join(map(str, lengths))} letters")
    if len(parts) > most_words:
        raise play.foul("length", f"has more than {counted(most_words, 'word')}")
    for text in puzzle.wanted_texts(play.lexicon.language):
        if not any(text in part for part in parts):
            raise play.foul("letters", f"has no word with {quoted(text)}")
    is_one_entry = not lengths and play.letters in play.lexicon and len(parts) > 1 and _is_spelled_so(play)
    for part in [play.letters] if is_one_entry else [part for part in parts if part not in given]:
        if len(part) < puzzle.shortest:
            raise Foul("length", f"{quoted(part)} has fewer than {puzzle.shortest} letters.")
        play.require_listed(puzzle, part)
    return {"valid": True, "score": len(play.letters)}


def _is_spelled_so(play: Play) -> bool:
    """A list may have `ice cream` without `ice`."""
    entry = play.lexicon.look_up(play.word)
    return entry is not None and len(entry.word.replace("-", " ").split()) == len(play.parts)
