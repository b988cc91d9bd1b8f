from importlib import import_module

from django.apps import AppConfig


class WordsiteConfig(AppConfig):
    name = "wordsite"

    def ready(self) -> None:
        # Here, not in the package's __init__, so that `wordsite solve` never imports Celery.
        import_module("wordsite.celery")
