from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from solver.engine.alphabet import LANGUAGES
from solver.engine.limits import MAX_DICTIONARY_BYTES
from solver.engine.wordlists import LAYOUTS
from solver.models import Dictionary, DictionaryImport, User
from solver.services import dictionaries, jobs


class Command(BaseCommand):
    help = "Import a word list as one of a user's dictionaries. Prints its slug, and the report on stderr."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", help="its owner")
        parser.add_argument("file", type=Path)
        parser.add_argument("--language", choices=sorted(LANGUAGES), help="default: en, or as before")
        parser.add_argument("--layout", choices=LAYOUTS, default="", help="for a list that can be read in two ways")
        parser.add_argument("--column", default="", help="the name of the words' column, or its number from 1")
        parser.add_argument("--public", action="store_true", help="publish it for everybody")
        target = parser.add_mutually_exclusive_group()
        target.add_argument("--name", help="default: the file's name")
        target.add_argument("--replace", metavar="SLUG", help="make a new version of this dictionary")

    def handle(self, *, username: str, file: Path, public: bool, **options: Any) -> str:
        try:
            job = _start(User.objects.get(username=username), file, options)
        except User.DoesNotExist:
            raise CommandError(f'There is no user "{username}". `createsuperuser` makes one.') from None
        except Dictionary.DoesNotExist:
            raise CommandError(f'{username} has no dictionary "{options["replace"]}".') from None
        except (OSError, dictionaries.DictionaryError) as error:
            raise CommandError(error) from error
        # No server or worker need be running. If one is, and has taken the job, this only waits for it.
        while not job.finished:
            jobs.run(DictionaryImport, str(job.pk), dictionaries.import_stored)
            job = jobs.wait(DictionaryImport.objects.get(pk=job.pk), 1)
        if job.error:
            dictionaries.withdraw(job)
            raise CommandError(job.error)
        if public:
            dictionaries.publish(job.dictionary, True)
        self._report(job.dictionary)
        return job.dictionary.slug

    def _report(self, dictionary: Dictionary) -> None:
        if report := dictionary.report:
            lines = [
                f"{report['word_count']:,} words ({report['layout']}): {', '.join(report['first_words'])}",
                *map(_skipped_line, report["skipped"]),
                *report["notes"],
            ]
            self.stderr.write("\n".join(lines), style_func=str)


def _skipped_line(skipped: dict[str, Any]) -> str:
    return f"Skipped {skipped['count']:,} ({skipped['reason']}): {', '.join(skipped['examples'])}"


def _start(user: User, file: Path, options: dict[str, Any]) -> DictionaryImport:
    with file.open("rb") as opened:
        source = opened.read(MAX_DICTIONARY_BYTES + 1)
    reading = {"filename": file.name, "layout": options["layout"], "column": options["column"]}
    if options["replace"]:
        dictionary = dictionaries.owned_by(user).get(slug=options["replace"])
        return dictionaries.replace(dictionary, source, language=options["language"], **reading)
    return dictionaries.create(
        user,
        name=options["name"] or file.stem,
        language=options["language"] or "en",
        source=source,
        **reading,
    )
