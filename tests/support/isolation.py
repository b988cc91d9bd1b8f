"""Keeps the tests away from the data folder, database, Redis and mail server of whoever runs them."""

import atexit
import os
import shutil
import tempfile

import django
import pytest
from django.conf import settings

from solver.meaning.catalogue import models_folder
from tests.support.processes import clean_environment
from tests.support.site import fill_data_folder


def isolate() -> None:
    if settings.configured:
        raise pytest.UsageError("Unset DJANGO_SETTINGS_MODULE: the tests choose their own settings.")
    # Only the tests that ask for the models get them.
    os.environ.setdefault("DOWNLOADED_MODELS", str(models_folder()))
    for name in os.environ.keys() - clean_environment().keys():
        del os.environ[name]
    folder = tempfile.mkdtemp(prefix="wordsite-tests-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    if "PREPARED_DATA" in os.environ:
        fill_data_folder(folder, shared=["vocabulary"])
    os.environ.update(WORDSITE_DATA=folder, DJANGO_SETTINGS_MODULE="wordsite.settings")
    # A file, as in real use: threads cannot share an in-memory database safely.
    settings.DATABASES["default"]["TEST"] = {"NAME": f"{folder}/test.sqlite3"}
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    django.setup()
    # Parallel test processes inherit this environment, and each must isolate itself.
    del os.environ["DJANGO_SETTINGS_MODULE"]
