import pytest

from solver.engine import Lexicon, solve
from solver.engine.alphabet import fold, sort_key


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("sv", "arm zon åka älg öra"),
        ("da", "zone ære øre år"),
        ("es", "nube ñu oca"),
        ("de", "arm ärger bad"),
        ("pl", "las łza mak"),
        ("tr", "cam çam ılık ip"),
        ("ru", "ель ёж жук"),
        ("uk", "гора ґава день ім їжа йод"),
        ("fr", "eau été eux"),
    ],
)
def test_a_dictionary_and_the_sort_key_follow_the_languages_alphabet(language, words):
    ordered = words.split()
    assert list(Lexicon.from_words(ordered[::-1], language)) == ordered
    assert sorted(set(ordered), key=lambda word: sort_key(word, language)) == ordered


@pytest.mark.parametrize(
    ("typed", "folded"),
    [("Cel·la", "cella"), ("ceŀla", "cella"), ("שָׁלוֹם", "שלום"), ("कुल", "कुल"), ("काम", "काम"), ("がっこう", "がっこう")],
)
def test_accents_fold_away_and_marks_that_are_letters_stay(typed, folded):
    assert fold(typed, "en") == folded


def test_a_vowel_sign_needs_its_tile():
    assert solve({"kind": "scramble", "letters": "मका", "words": ["काम", "कम", "कुम"]}).words == ["काम", "कम"]
