"""The job that turns an upload, or a version and changes to it, into a dictionary's next version."""

import json

from django.db.models import Max

from solver.engine import Lexicon
from solver.engine.alphabet import spelling
from solver.engine.wordlists import WordList, WordListError, read_word_list
from solver.models import Dictionary, DictionaryImport, Stage, VersionWords
from solver.services import jobs, lexicons
from solver.services.dictionaries import allowance, catalogue
from solver.services.dictionaries.checks import DictionaryError

KEPT_VERSIONS = 5


def import_stored(job: DictionaryImport) -> None:
    try:
        _reach(job, Stage.READING)
        word_list, report_json = _read_upload(job) if job.upload_size else (_edit_base(job), "")
        _reach(job, Stage.COMPILING)
        # Now, so that a list that cannot be compiled fails here, and the first puzzle does not wait.
        Lexicon.cached(word_list.digest, lambda: word_list)
        _reach(job, Stage.SAVING)
        data = word_list.to_bytes()
        with jobs.finishing(job):
            _add_version(job, word_list, data, report_json)
    except (WordListError, DictionaryError) as error:
        raise jobs.JobFailed(str(error)) from error


def _reach(job: DictionaryImport, stage: Stage) -> None:
    DictionaryImport.objects.filter(pk=job.pk).update(stage=stage)


def _read_upload(job: DictionaryImport) -> tuple[WordList, str]:
    upload = DictionaryImport.objects.filter(pk=job.pk).values_list("upload", flat=True).first()
    word_list, report = read_word_list(bytes(upload or b""), language=job.language, name=job.filename)
    return word_list, json.dumps(report.to_dict())


def _edit_base(job: DictionaryImport) -> WordList:
    if job.base is None:
        raise DictionaryError("The words to start from were deleted before they could be read.")
    word_list = lexicons.word_list_of(job.base)
    if not job.changes:
        return word_list
    unwanted = {spelling(word, word_list.language) for word in job.changes["remove"]}
    if absent := unwanted.difference(word_list.words):
        raise DictionaryError(f"“{min(absent)}” cannot be removed: the dictionary has no such spelling.")
    edited = word_list.edited(**job.changes)
    if edited.words == word_list.words:
        raise DictionaryError("There is nothing to add: the dictionary has all of that already.")
    return edited


def _add_version(job: DictionaryImport, word_list: WordList, data: bytes, report_json: str) -> None:
    user = allowance.lock_account(job.user_id)
    dictionary = Dictionary.objects.select_for_update().get(pk=job.dictionary_id)
    if dictionary.current and dictionary.current.created_at > job.created_at:
        return  # overtaken by a list that was sent later
    allowance.check_room(user, dictionary, len(data))
    dictionary.current = dictionary.versions.create(
        number=dictionary.versions.aggregate(last=Max("number", default=0))["last"] + 1,
        digest=word_list.digest,
        word_count=len(word_list),
        size=len(data),
        note=job.note,
        report_json=report_json,
        created_at=job.created_at,
    )
    VersionWords.objects.create(version=dictionary.current, data=data)
    dictionary.language = word_list.language
    dictionary.save(update_fields=["current", "language"])
    old = dictionary.versions.order_by("-number")[KEPT_VERSIONS:]
    catalogue.delete_versions(version for version in old if not version.puzzles.filter(finished_at=None).exists())
