import re
from pathlib import PurePath
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from solver.engine.alphabet import LANGUAGES
from solver.engine.wordlists import LAYOUTS
from solver.services.dictionaries import NAME_LENGTH

_VERBATIM = {"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"}


class NameForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH, widget=forms.TextInput({"autocomplete": "off"}))


class WordListForm(forms.Form):
    file = forms.FileField(
        label="Upload a file",
        required=False,
        help_text="Text, CSV, JSON, Excel or Hunspell, plain or in a zip or gzip, up to 100 MB. "
        "Counts and definitions beside the words are kept.",
    )
    text = forms.CharField(
        label="Or paste the words",
        required=False,
        widget=forms.Textarea({"rows": 7, "placeholder": "One on each line, or with commas between", **_VERBATIM}),
    )
    language = forms.ChoiceField(
        choices=sorted(LANGUAGES.items(), key=lambda language: language[1]),
        initial="en",
        help_text="Decides which accents matter: French tiles need none, but German ö is not o.",
    )

    layout = forms.ChoiceField(
        choices=[
            ("", "Work it out, and ask if unsure"),
            *((name, text.capitalize()) for name, text in LAYOUTS.items()),
        ],
        required=False,
    )
    column = forms.CharField(
        label="Column of the words (optional)",
        max_length=NAME_LENGTH,
        required=False,
        help_text="For a table: its name, or its number from 1.",
        widget=forms.TextInput(_VERBATIM),
    )

    def clean(self) -> None:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text")
        if file and text:
            raise ValidationError("Upload a file or paste the words, but not both.")
        if not (file or text or self.errors):
            raise ValidationError("Choose a file, or paste some words.")

    def word_list(self) -> dict[str, Any]:
        """The arguments that describe it to the dictionary services."""
        file = self.cleaned_data["file"]
        given = {"source": file.read(), "filename": file.name} if file else {"source": self.cleaned_data["text"]}
        return given | {name: self.cleaned_data[name] for name in ("language", "layout", "column")}


class NewDictionaryForm(WordListForm):
    name = forms.CharField(
        label="Name (optional)",
        max_length=NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    field_order = ["file", "text", "language", "name"]

    def word_list(self) -> dict[str, Any]:
        file = self.cleaned_data["file"]
        default_name = PurePath(file.name).stem[:NAME_LENGTH] if file else "My words"
        return super().word_list() | {"name": self.cleaned_data["name"] or default_name}


class WordsField(forms.CharField):
    """Entries with commas or line breaks between them. A space stays, since `ice cream` is one entry."""

    def __init__(self, label: str) -> None:
        super().__init__(
            label=label, required=False, max_length=10_000, widget=forms.Textarea({"rows": 3, **_VERBATIM})
        )

    def clean(self, value: Any) -> list[str]:
        return [word.strip() for word in re.split(r"[,;\t\r\n]", super().clean(value)) if word.strip()]


class EditForm(forms.Form):
    add = WordsField("Words to add")
    remove = WordsField("Words to remove")

    def clean(self) -> None:
        if not (self.errors or any(self.cleaned_data.values())):
            raise ValidationError("Type a word to add or to remove.")
