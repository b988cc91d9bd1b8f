"""The dictionaries that a player may choose, and the one that they last chose."""

from urllib.parse import unquote

from django.contrib import messages
from django.http import HttpRequest

from solver.engine.vocabulary import BUILTINS
from solver.models import Dictionary, User
from solver.pages.visitors import browser_language, owner_of

COOKIE = "option.dictionary"


def names(user: User | None) -> dict[str, str]:
    """By slug."""
    builtins = {slug: builtin.name for slug, builtin in BUILTINS.items()}
    uploaded = Dictionary.objects.visible_to(user).uploaded().exclude(current=None)
    return builtins | dict(uploaded.order_by("name").values_list("slug", "name"))


def last_chosen(request: HttpRequest) -> str:
    """It starts as the browser's language, and goes back to that if it has gone since."""
    chosen = unquote(request.COOKIES.get(COOKIE, ""))
    if chosen and can_use(request, chosen):
        return chosen
    slug = browser_language(request, BUILTINS)
    if chosen and not request.GET.get("dictionary"):
        in_use = BUILTINS[slug].name
        messages.warning(request, f"The dictionary that you chose is no longer available, so {in_use} is in use.")
    return slug


def can_use(request: HttpRequest, slug: str) -> bool:
    return slug in BUILTINS or slug in names(owner_of(request).user)
