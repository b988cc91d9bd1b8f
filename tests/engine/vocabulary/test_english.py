from pathlib import Path

import pytest

from solver.engine.vocabulary import BUILTINS, CREDITS, define, facts_version


def test_the_built_in_list_has_words_of_every_dialect_and_no_names_or_stray_letters():
    word_list = BUILTINS["en"].word_list()
    words = set(word_list.words)
    assert word_list.builtin
    assert 250_000 < len(words) == len(word_list) == BUILTINS["en"].word_count
    assert {"a", "i", "qi", "cafe", "color", "colour", "selfie", "zyzzyva", "app"} <= words
    assert {"cyber", "acai", "hoar", "vlog", "umami", "sudoku", "zen", "ok"} <= words
    assert not {"b", "gs", "london", "dont", "https", "gmail", "viii"} & words


@pytest.mark.parametrize(("line", "changes"), [("# a comment", False), ("newword", True)])
def test_compiled_lists_are_outdated_by_a_new_offensive_word_and_not_by_a_comment(line, changes, monkeypatch):
    before, read_text = facts_version(), Path.read_text
    monkeypatch.setattr(
        Path, "read_text", lambda path, *a, **k: read_text(path, *a, **k) + line * path.match("slurs.txt")
    )
    assert (facts_version.__wrapped__() != before) == changes


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("apple", "(noun) fruit with red"),
        ("Apples", "form of apple: (noun) fruit"),
        ("geese", "form of goose: (noun) web-footed"),
        ("was", "form of be: (verb)"),
        ("hopped", "form of hop:"),
        ("planed", "form of plane:"),
        ("run", "(verb) move fast"),
        ("into", "(prep) to the inside of"),
        ("booboo", "(noun) an embarrassing mistake"),
        ("gigging", "form of gig:"),
        ("evictee", "evict + -ee; evict: (verb)"),
        ("café", "(noun) a small restaurant"),
    ],
)
def test_a_word_is_defined_through_its_inflections(word, start):
    assert define(word).startswith(start)


def test_a_word_that_is_also_an_inflection_has_both_meanings():
    assert define("saw").startswith("(verb) cut with a saw")
    assert "also a form of see" in define("saw")


@pytest.mark.parametrize("text", ["zzzq", "", "cat\tdog", "\ud800"])
def test_what_is_not_a_known_word_has_no_definition(text):
    assert define(text) is None


def test_every_source_is_credited_with_its_licence():
    licences = {credit.name: credit.licence for credit in CREDITS}
    assert "Copyright 2000-2011 by Kevin Atkinson" in licences["SCOWL"]
    assert "Copyright 2006 by Princeton University" in licences["WordNet 3.0"]
    assert "SUBTLEX" in licences["wordfreq"]
    assert "MIT License" in licences["word-list"]
