"""Why a word list is refused."""

from solver.engine.limits import MAX_DICTIONARY_BYTES, MAX_DICTIONARY_ENTRIES


class WordListError(ValueError):
    """A word list that cannot be used. The message names the cause, in words for the user."""


def check_size(size: int) -> None:
    if size > MAX_DICTIONARY_BYTES:
        raise WordListError(f"The list is larger than the limit of {MAX_DICTIONARY_BYTES >> 20} MB unpacked.")


def check_entry_count(count: int) -> None:
    if count > MAX_DICTIONARY_ENTRIES:
        raise WordListError(f"The list has more than the limit of {MAX_DICTIONARY_ENTRIES:,} entries.")
