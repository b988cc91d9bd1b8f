"""What a word means: a line under the board, or a hint that does not give the word away."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from solver.engine import Lexicon, PuzzleError
from solver.engine.limits import MAX_PHRASE_WORDS
from solver.pages.guards import charged
from solver.pages.visitors import owner_of
from solver.services import lexicons
from solver.services.text import one_line

LONGEST_ANSWER = 200
# Words that start with this many of the answer's letters are its kin, and would give it away.
STEM_LETTERS = 4


@require_safe
@charged(1)
@vary_on_headers("Accept")
def meaning(request: HttpRequest) -> HttpResponse:
    answer, as_hint = one_line(request.GET.get("word", "")[:LONGEST_ANSWER]), "hint" in request.GET
    text = _meaning_of(answer, lexicon) if (lexicon := _lexicon(request)) else ""
    text = (masked(text, answer) if as_hint else text) or "No definition is known."
    if request.accepts("text/html"):
        return render(request, "solver/meaning.html", {"word": "" if as_hint else answer, "meaning": text})
    return HttpResponse(text, content_type="text/plain; charset=utf-8")


def masked(definition: str, answer: str) -> str:
    """The definition without the answer's words, their kin, or the words that they are forms of."""
    words = answer.split() + re.findall(r"form of (\w+)", definition)
    giveaways = [re.escape(word[:STEM_LETTERS]) + (r"\w*" if len(word) > 2 else r"\b") for word in words]
    definition = re.sub(r"form of \w+: ", "", definition)
    return re.sub(rf"\b(?:{'|'.join(giveaways)})", "…", definition, flags=re.IGNORECASE) if words else definition


def _lexicon(request: HttpRequest) -> Lexicon | None:
    slug = request.GET.get("dictionary") or None
    if slug is None and request.GET.get("language", "") not in ("", "en"):
        return None
    try:
        return lexicons.lexicon_for(owner_of(request).user, slug)
    except PuzzleError:
        return None


def _meaning_of(answer: str, lexicon: Lexicon) -> str:
    """A phrase that is no entry itself is explained word by word."""
    entry = lexicon.look_up(answer)
    words = answer.split()[:MAX_PHRASE_WORDS]
    if len(words) < 2 or (entry and answer in (entry.word, *entry.spellings)):
        return (entry and entry.definition) or ""
    return " · ".join(f"{word}: {text}" for word in words if (text := _meaning_of(word, lexicon)))
