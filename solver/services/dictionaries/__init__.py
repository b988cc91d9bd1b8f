"""Users' dictionaries. Every change to their words is a job that ends in a new version."""

from solver.services.dictionaries.catalogue import delete, look_up, owned_by, publish, rename, visible_to
from solver.services.dictionaries.changes import choose, copy, create, edit, replace, restore, withdraw
from solver.services.dictionaries.checks import NAME_LENGTH, DictionaryError, allowance_of, is_changeable
from solver.services.dictionaries.importing import import_stored

__all__ = [
    "NAME_LENGTH",
    "DictionaryError",
    "allowance_of",
    "choose",
    "copy",
    "create",
    "delete",
    "edit",
    "import_stored",
    "is_changeable",
    "look_up",
    "owned_by",
    "publish",
    "rename",
    "replace",
    "restore",
    "visible_to",
    "withdraw",
]
