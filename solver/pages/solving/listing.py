"""Answers arranged for reading: filtered, in groups, and cut into parts small enough to draw at once."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.template.defaultfilters import pluralize

from solver.engine.alphabet import fold

Answer = dict[str, Any]

ORDERS = {"score": "By score", "length": "By length", "alphabetical": "A to Z"}
# A group's best few stay in view even when they are rare: they may be the highest scores on the board.
ALWAYS_SHOWN = 4
WORDS_AT_FIRST = 1200
FEWEST_IN_A_PART = 12
WORDS_AT_A_TIME = 500
HINTS_AT_FIRST = 30
MOST_WITHOUT_INITIALS = 60


@dataclass(frozen=True)
class Choices:
    """How the reader wants the answers shown. None of it changes what was found."""

    order: str = ""
    find: str = ""
    cell: str = ""
    hints: bool = False
    part: str = ""  # a part's key and the first word wanted from it: "3-rare:60"
    download: str = ""

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Choices":
        """A value that makes no sense is left at its default."""
        form = _ChoicesForm(data)
        form.is_valid()
        return cls(**{name: value for name, value in form.cleaned_data.items() if value})


class _ChoicesForm(forms.Form):
    order = forms.ChoiceField(choices=ORDERS, required=False)
    find = forms.CharField(required=False)
    cell = forms.RegexField(r"^[0-9]{1,5},[0-9]{1,5}\Z", required=False)
    hints = forms.BooleanField(required=False)
    part = forms.RegexField(r"^[0-9a-z-]+:[0-9]{1,9}\Z", required=False)
    download = forms.ChoiceField(choices={"csv": "CSV", "txt": "Text"}, required=False)


@dataclass(frozen=True)
class Part:
    """A run of a group's words, and how to ask for the rest."""

    key: str
    answers: list[Answer]
    start: int
    size: int

    @property
    def shown(self) -> list[Answer]:
        return self.answers[self.start : self.end]

    @property
    def end(self) -> int:
        return self.start + self.size

    @property
    def left(self) -> int:
        return max(0, len(self.answers) - self.end)


@dataclass(frozen=True)
class Group:
    heading: str
    unit: str
    main: Part
    rare: Part

    @property
    def count(self) -> int:
        return len(self.main.answers) + len(self.rare.answers)


class Listing:
    """`solved_order` is the order that the engine put the answers in. Ties keep it."""

    def __init__(self, answers: list[Answer], solved_order: str, choices: Choices, *, fold_rare: bool) -> None:
        self.choices = choices
        self.order = "length" if choices.hints else choices.order or solved_order
        self.fold_rare = fold_rare and not choices.hints
        self._letters = _letters_by_word(answers)
        self.answers = self._matching(answers)
        if self.order != solved_order:
            self.answers.sort(key=self._rank())

    @property
    def is_one_group(self) -> bool:
        is_short = len(self.answers) <= MOST_WITHOUT_INITIALS
        return self.order == "likely" or (self.order == "alphabetical" and is_short)

    def groups(self) -> list[Group]:
        by_heading: dict[int | str, list[Answer]] = defaultdict(list)
        heading_of = self._heading()
        for answer in self.answers:
            by_heading[heading_of(answer)].append(answer)
        size = max(FEWEST_IN_A_PART, WORDS_AT_FIRST // (2 * len(by_heading) or 1))
        if self.choices.hints:
            size = min(size, HINTS_AT_FIRST)
        elif not self.fold_rare and len(self.answers) <= WORDS_AT_FIRST:
            size = WORDS_AT_FIRST  # a word search strikes the words that are on the page
        return [self._group(index, *group, size) for index, group in enumerate(by_heading.items())]

    def asked_part(self) -> Part | None:
        parts = (part for group in self.groups() for part in (group.main, group.rare))
        return next((part for part in parts if self.choices.part == f"{part.key}:{part.start}"), None)

    def _matching(self, answers: list[Answer]) -> list[Answer]:
        if wanted := fold(self.choices.find, "en"):
            answers = [answer for answer in answers if wanted in self._letters[answer["word"]]]
        return list(answers)

    def _rank(self) -> Callable[[Answer], Any]:
        if self.order == "alphabetical":
            return lambda answer: self._letters[answer["word"]]
        heading_of = self._heading()
        return lambda answer: -int(heading_of(answer))

    def _heading(self) -> Callable[[Answer], int | str]:
        if self.is_one_group:
            return lambda answer: ORDERS.get(self.order, "Likeliest first")
        headings: dict[str, Callable[[Answer], int | str]] = {
            "score": lambda answer: answer["score"],
            "length": lambda answer: len(self._letters[answer["word"]]),
            "alphabetical": lambda answer: self._letters[answer["word"]][:1].upper(),
        }
        return headings[self.order]

    def _group(self, index: int, heading: int | str, answers: list[Answer], size: int) -> Group:
        main, rare = answers, []
        if self.fold_rare and any(answer["common"] for answer in answers):
            best, rest = answers[:ALWAYS_SHOWN], answers[ALWAYS_SHOWN:]
            main = best + [answer for answer in rest if answer["common"]]
            rare = [answer for answer in rest if not answer["common"]]
        unit = {"score": "point", "length": "letter"}.get(self.order)
        title = (f"{heading:,}", f"{unit}{pluralize(heading)}") if unit else (str(heading), "")
        return Group(*title, self._part(f"{index}", main, size), self._part(f"{index}-rare", rare, size))

    def _part(self, key: str, answers: list[Answer], size: int) -> Part:
        asked, _, start = self.choices.part.partition(":")
        return Part(key, answers, int(start), WORDS_AT_A_TIME) if key == asked else Part(key, answers, 0, size)


def _letters_by_word(answers: list[Answer]) -> dict[str, str]:
    """Each word without its spaces and accents. One call folds them all, many times faster than one each."""
    words = [answer["word"] for answer in answers]
    return dict(zip(words, fold("\n".join(words), "en").split("\n"), strict=False))
