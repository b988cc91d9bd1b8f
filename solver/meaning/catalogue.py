"""Which models are used, where they are kept, and downloading them."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from solver.folders import data_folder

_FILES = ["config.json", "model.safetensors", "tokenizer.json"]
_LIBRARIES = ("torch", "transformers")


class Model(NamedTuple):
    repository: str
    revision: str
    megabytes: int
    purpose: str

    @property
    def folder(self) -> Path:
        """It exists only once the model is whole."""
        return models_folder() / f"{self.repository.partition('/')[2]}-{self.revision[:8]}"

    def download(self) -> None:
        """An interrupted download carries on from the files that it had finished."""
        from filelock import FileLock
        from huggingface_hub import snapshot_download

        models_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(models_folder() / "download.lock"):
            if not self.folder.is_dir():
                partial = self.folder.with_name(f"{self.folder.name}.partial")
                snapshot_download(self.repository, revision=self.revision, local_dir=partial, allow_patterns=_FILES)
                partial.rename(self.folder)


PHOTOS = Model("google/siglip-base-patch16-224", "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed", 815, "4 Pics 1 Word")
ENDINGS = Model("HuggingFaceTB/SmolLM2-135M", "93efa2f097d58c2a74874c7e644dbc9b0cee75a2", 271, "the Jumble")
THEMES = Model("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", 91, "Strands")
MODELS = (PHOTOS, ENDINGS, THEMES)


def models_folder() -> Path:
    chosen = os.environ.get("WORDSITE_MODELS")
    return Path(chosen).expanduser().absolute() if chosen else data_folder() / "models"


def has_libraries() -> bool:
    return all(map(find_spec, _LIBRARIES))


def is_installed() -> bool:
    return all(model.folder.is_dir() for model in MODELS) and has_libraries()
