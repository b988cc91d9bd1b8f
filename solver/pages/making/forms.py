"""A form for each sort of order. It collects text, and the engine says what is wrong with it."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from django import forms
from django.forms import BoundField

from solver.engine import GAMES, MAKERS, FieldError, Order, PuzzleError, parse_order
from solver.engine.kinds.grid.word_search_maker import DIRECTIONS
from solver.engine.vocabulary import DEFAULT_DICTIONARY
from solver.models import User
from solver.pages.solving.forms import dictionary_choices, lines, number, text
from solver.services import history

_ARROWS = dict(zip(DIRECTIONS, "→↓↘↗←↑↖↙", strict=True))
_TEXT_STYLE = "\ufe0e"  # or a phone draws the arrow as an emoji
_LIST = {"rows": "5", "placeholder": "One a line, or with commas"}


class OrderForm(forms.Form):
    """A valid form has its `order`."""

    tab: ClassVar[str]
    games: ClassVar[tuple[str, ...]]
    promise: ClassVar[str]
    fixed_fields: ClassVar[Mapping[str, str]] = {}
    order: Order

    title = forms.CharField(label="Title", required=False, max_length=history.TITLE_LENGTH)
    dictionary = forms.CharField(label="Language or dictionary", required=False, widget=forms.Select)
    seed = number("Seed", "The same seed makes the same puzzle again.", placeholder="Random")

    def __init__(self, user: User | None, data: Mapping[str, Any] | None = None, **initial: Any) -> None:
        super().__init__(data, initial=initial)
        self.fields["dictionary"].widget.choices = dictionary_choices(user)

    @classmethod
    def showing(cls, user: User | None, spec: Mapping[str, Any], title: str) -> "OrderForm":
        """Filled in with an order, but for its seed, so that sending it makes another."""
        typed = {**spec, "words": "\n".join(spec.get("words", ())), "seed": "", "title": title}
        return cls(user, **typed)

    def own_fields(self) -> list[BoundField]:
        return [self[name] for name in self.fields if name not in OrderForm.base_fields]

    def clean(self) -> None:
        if self.errors:
            return
        filled = {name: value for name, value in self.cleaned_data.items() if value and str(value).strip()}
        filled.pop("title", None)
        if filled.get("dictionary") == DEFAULT_DICTIONARY:
            del filled["dictionary"]
        try:
            self.order = parse_order({"game": self.games[0], **self.fixed_fields, **filled})
        except PuzzleError as error:
            self.refuse(error.errors)

    def refuse(self, problems: Iterable[FieldError]) -> None:
        for field, message in problems:
            self.add_error(field if field in self.fields else None, message)


class WordSearchForm(OrderForm):
    tab, games = "Word search", ("word-search",)
    promise = "Each word stands exactly once, and the other letters spell nothing offensive."

    words = lines("Words to hide", "", **_LIST)
    rows = number("Rows", placeholder="To fit")
    columns = number("Columns", placeholder="To fit")
    directions = forms.MultipleChoiceField(
        choices={name: f"{arrow}{_TEXT_STYLE} {name.replace('-', ' ')}" for name, arrow in _ARROWS.items()},
        initial=list(DIRECTIONS)[:4],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one."},
    )


class GridForm(OrderForm):
    tab, games = "Letter grid", tuple(game for game in MAKERS if GAMES[game].kind == "grid" and game != "word-search")
    promise = "The board holds your words, and at least as many in all as you ask for. Vulgar words do not count."
    fixed_fields = {"hide": "vulgar"}

    game = forms.ChoiceField(choices={game: GAMES[game].title for game in games})
    words = lines("Words that it must hold", "", **_LIST | {"rows": "2"})
    rows = number("Rows", placeholder="Usual")
    columns = number("Columns", placeholder="Usual")
    min_words = number("Fewest words in all", placeholder="Any")
    common_only = forms.BooleanField(label="Count only common words", required=False)
    best = forms.BooleanField(label="Search for the highest score (some seconds)", required=False)


class AnagramForm(OrderForm):
    tab, games = "Scrambles", ("anagram",)
    promise = "Common words have one answer each. For your own, the key names any other."

    words = lines("Words to scramble", "Or leave this empty, and get common words.", **_LIST)
    length = number("Letters", placeholder="6")
    count = number("How many", placeholder="1")


class JumbleForm(OrderForm):
    tab, games = "Jumble", ("jumble",)
    promise = "Each clue is a common word with one reading, and the circles spell your answer."

    answer = text("Final answer", placeholder="piece of cake")
    clue = forms.CharField(label="Riddle", help_text="Printed above the final answer.", required=False)


FORMS = (WordSearchForm, GridForm, AnagramForm, JumbleForm)


def form_class_for(game: str) -> type[OrderForm]:
    return next((form for form in FORMS if game in form.games), FORMS[0])
