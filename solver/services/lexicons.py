"""From a stored dictionary to the words and the lexicon that the engine searches."""

from django.db import transaction
from django.db.models import Max

from solver.engine import FieldError, Lexicon, PuzzleError, lexicon_store
from solver.engine.vocabulary import english_digest, english_word_list
from solver.engine.wordlists import WordList
from solver.models import BUILTIN_SLUG, Dictionary, DictionaryVersion, User, VersionWords


class UnknownDictionaryError(PuzzleError):
    """No dictionary that this user may see has the slug. Someone else's is no different from none."""

    def __init__(self) -> None:
        super().__init__([FieldError("dictionary", "There is no such dictionary.")])


def version_for(user: User | None, slug: str | None) -> DictionaryVersion | None:
    """The version to solve with now. None stands for the built-in dictionary, which costs no query."""
    if slug is None or slug == BUILTIN_SLUG:
        return None
    visible = Dictionary.objects.visible_to(user).select_related("current")
    dictionary = visible.filter(slug=slug).first() if slug.isprintable() else None
    if dictionary is None:
        raise UnknownDictionaryError
    if dictionary.current is None:
        message = "This dictionary has no words yet: its import is still running, or has failed."
        raise PuzzleError([FieldError("dictionary", message)])
    return dictionary.current


def lexicon_for(user: User | None, slug: str | None) -> Lexicon:
    return lexicon_of(version_for(user, slug))


def lexicon_of(version: DictionaryVersion | None) -> Lexicon:
    if version is None or _is_builtin(version):
        return Lexicon.english()
    return Lexicon.cached(version.digest, lambda: word_list_of(version))


def word_list_of(version: DictionaryVersion) -> WordList:
    if _is_builtin(version):
        return english_word_list()
    data = VersionWords.objects.filter(version=version).values_list("data", flat=True).first()
    if data is None:
        raise UnknownDictionaryError
    return WordList.from_bytes(bytes(data))


def _is_builtin(version: DictionaryVersion) -> bool:
    """Only its versions store no words. Their digests may be another release's, during an upgrade."""
    return version.size == 0


def discard_unused() -> None:
    """Delete this machine's compiled files but those of current versions. Any other is made again on demand."""
    lexicon_store.discard_all_but(Dictionary.objects.exclude(current=None).values_list("current__digest", flat=True))


@transaction.atomic
def ready_builtin_dictionary() -> Dictionary:
    """List the built-in dictionary beside the uploaded ones. Its words ship with the code."""
    dictionary, _ = Dictionary.objects.select_for_update().get_or_create(
        slug=BUILTIN_SLUG, defaults={"name": "English", "language": "en", "public": True}
    )
    if dictionary.current is None or dictionary.current.digest != english_digest():
        dictionary.current = dictionary.versions.create(
            number=dictionary.versions.aggregate(last=Max("number", default=0))["last"] + 1,
            digest=english_digest(),
            word_count=len(english_word_list().words),
            size=0,
        )
        dictionary.save(update_fields=["current"])
    return dictionary
