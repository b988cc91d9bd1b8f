"""What is refused at once, before any job is queued."""

from django.utils.text import Truncator

from solver.engine.alphabet import LANGUAGES
from solver.engine.limits import MAX_DICTIONARY_BYTES
from solver.engine.wordlists import LAYOUTS
from solver.models import Dictionary
from solver.services.text import one_line

NAME_LENGTH = 100
TEXT_LENGTH = 200


class DictionaryError(ValueError):
    """A refusal, in words for the user. `field` is the input at fault, if one is."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.message, self.field = message, field


def checked_name(name: str) -> str:
    name = one_line(name)
    if not name:
        raise DictionaryError("Give the dictionary a name.", "name")
    if len(name) > NAME_LENGTH:
        raise DictionaryError(f"A name can have at most {NAME_LENGTH} characters.", "name")
    return name


def short_note(note: str) -> str:
    return Truncator(one_line(note)).chars(TEXT_LENGTH)[:TEXT_LENGTH]


def checked_language(language: str) -> str:
    if language not in LANGUAGES:
        raise DictionaryError(f"The language must be one of {', '.join(sorted(LANGUAGES))}.", "language")
    return language


def check_choice(layout: str, column: str) -> None:
    if layout not in ("", *LAYOUTS):
        raise DictionaryError(f"The layout must be one of {', '.join(LAYOUTS)}.", "layout")
    if column and layout not in ("", "columns"):
        raise DictionaryError("Only a table has columns. Give either the layout or the column.", "column")
    if len(column) > NAME_LENGTH or not column.isprintable():
        raise DictionaryError("Give the column's name, or its number from 1.", "column")


def checked_upload(source: bytes | str) -> bytes:
    # The mark tells the reader the encoding of pasted text, so that it has nothing to guess.
    upload = source.encode("utf-8-sig", errors="replace") if isinstance(source, str) else source
    if not source:
        raise DictionaryError("The word list is empty.", "file")
    if len(upload) > MAX_DICTIONARY_BYTES:
        raise DictionaryError(f"A word list can be at most {MAX_DICTIONARY_BYTES // 2**20} MB.", "file")
    return upload


def is_changeable(dictionary: Dictionary) -> bool:
    """Once staff publish a user's dictionary, that user cannot put other words before everybody."""
    return not dictionary.public or bool(dictionary.owner and dictionary.owner.is_staff)


def check_changeable(dictionary: Dictionary) -> None:
    if not is_changeable(dictionary):
        raise DictionaryError("A published dictionary stays as it was approved. Change a copy of it instead.")
