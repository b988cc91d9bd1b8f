"""Whatever users type stays text, in pages and in spreadsheets."""

import pytest
from django.urls import reverse
from django.utils.html import escape

from solver.models import Puzzle
from solver.services import exports, history, keys
from tests.support.saved import csv_rows, save_dictionary, save_puzzle

MARKUP = "\"'><script>alert(1)</script>"


def test_markup_in_a_title_name_word_or_definition_is_shown_as_typed(owner, owner_client, builtin_dictionary):
    words = f"word\tdefinition\ncat\tA {MARKUP}\ncore\ta middle\nore\ta rock\n<script>alert(1)\tno word".encode()
    slug = save_dictionary(owner, words, name=MARKUP, filename=MARKUP).slug
    puzzle = save_puzzle(owner, MARKUP, dictionary=slug)
    history.share(puzzle)
    key, _ = keys.create_key(owner, MARKUP)
    addresses = [
        *(reverse(name) for name in ("home", "history", "dictionaries", "account")),
        *(reverse(name, args=[puzzle.pk]) for name in ("puzzle", "puzzle-rename", "puzzle-delete")),
        *(reverse(f"dictionary-{name}", args=[slug]) for name in ("edit", "replace", "copy", "rename", "delete")),
        *(reverse("dictionary", args=[slug], query={"word": word}) for word in ("cat", MARKUP)),
        reverse("history", query={"q": MARKUP}),
        reverse("shared", args=[Puzzle.objects.get().share_token]),
        reverse("key-revoke", args=[key.pk]),
    ]

    pages = [owner_client.get(address) for address in addresses]
    pages.append(owner_client.post(reverse("dictionary-edit", args=[slug]), {"add": MARKUP}))
    pages.append(owner_client.post(reverse("dictionary-delete", args=[slug]), follow=True))

    for page in pages:
        assert escape(MARKUP) in page.text, page.request["PATH_INFO"]
        assert "<script>alert" not in page.text, page.request["PATH_INFO"]


@pytest.mark.parametrize("formula", ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1+1", "＝1+1"])
def test_a_formula_is_exported_as_text(owner, owner_client, formula):
    save_puzzle(owner, formula)

    [row] = csv_rows(owner_client.get(reverse("history-export", args=["csv"])))

    assert row["title"] == f"'{formula}"


def test_numbers_and_plain_text_are_exported_as_they_are():
    assert [*exports.csv_file([-1, "1+1=2", "a;=1", "<script>"], [])][1] == b'-1,"1+1=2","a;=1","<script>"\r\n'
