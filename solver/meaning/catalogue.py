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
        from huggingface_hub import hf_hub_download

        models_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(models_folder() / "download.lock"):
            if not self.folder.is_dir():
                partial = self.folder.with_name(f"{self.folder.name}.partial")
                for name in _FILES:
                    hf_hub_download(self.repository, name, revision=self.revision, local_dir=partial)
                partial.rename(self.folder)


PHOTOS = Model("google/siglip-base-patch16-224", "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed", 815, "photos")
CLUES = Model("HuggingFaceTB/SmolLM2-135M", "93efa2f097d58c2a74874c7e644dbc9b0cee75a2", 271, "clues")
MODELS = (PHOTOS, CLUES)


def models_folder() -> Path:
    chosen = os.environ.get("WORDSITE_MODELS")
    return Path(chosen).expanduser().absolute() if chosen else data_folder() / "models"


def has_libraries() -> bool:
    return all(map(find_spec, _LIBRARIES))


def is_installed() -> bool:
    return all(model.folder.is_dir() for model in MODELS) and has_libraries()
