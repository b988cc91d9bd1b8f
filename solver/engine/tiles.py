"""Reading the letters of a scramble, a phrase or a clue."""

from solver.engine.alphabet import fold
from solver.engine.errors import quoted, refusal

BLANK = "?"

_LONGEST_TEXT = 2000
_IGNORED = (",", "\n")


def read_letters(typed: str, language: str, field: str, *, most: int, blanks: str = "", name: str = "") -> str:
    """The folded letters, with `?` for each of the characters in `blanks`. `name` says which of several this is."""
    if len(typed) <= _LONGEST_TEXT:
        letters = fold(typed, language)
        if not letters.isalpha():
            letters = _without_marks(letters, field, blanks, name)
        if len(letters) <= most:
            return letters
    raise refusal(field, f"{name}There can be at most {most} letters.")


def _without_marks(letters: str, field: str, blanks: str, name: str) -> str:
    for ignored in _IGNORED:
        letters = letters.replace(ignored, "")
    if not letters:
        raise refusal(field, f"{name}There are no letters.")
    for char in letters:
        if not char.isalpha() and char not in blanks:
            hint = " Type ? for an unknown one." if blanks else ""
            raise refusal(field, f"{name}{quoted(char)} is not a letter.{hint}")
    return "".join(char if char.isalpha() else BLANK for char in letters)
