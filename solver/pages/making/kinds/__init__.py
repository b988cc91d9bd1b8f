"""A module for each kind that has makers, named after it, whose `FORMS` are its tabs on the page that makes puzzles."""

from django.utils.module_loading import import_string

from solver.engine import KINDS
from solver.pages.making.forms import OrderForm


def form_classes() -> list[type[OrderForm]]:
    modules = [name.replace("-", "_") for name, kind in KINDS.items() if kind.makers]
    return [form for module in modules for form in import_string(f"{__name__}.{module}.FORMS")]


def form_class(game: str) -> type[OrderForm]:
    """The first tab's, for a game that cannot be made."""
    forms = form_classes()
    return next((form for form in forms if game in form.games), forms[0])
