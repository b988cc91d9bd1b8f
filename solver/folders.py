"""Where Wordsite keeps what it writes."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """The folder for the SQLite file, the secret key and compiled dictionaries. It may not exist yet."""
    chosen = os.environ.get("WORDSITE_DATA")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("wordsite", appauthor=False)
