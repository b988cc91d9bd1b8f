import numpy as np
import pytest

from solver.engine.alphabet import LANGUAGES
from solver.engine.vocabulary import BUILTINS, Offence, usage, word_facts
from solver.engine.vocabulary.english import english_table
from solver.engine.wordlists import WordList


def facts_of(*words, language="en", counts=None):
    return word_facts([list(words)], language, counts).view(np.recarray)


@pytest.mark.parametrize(
    ("likelier", "rarer"),
    [
        ("the", "wren"),
        ("app", "paris"),
        ("taxes", "texas"),
        ("pairs", "paris"),
        ("lame", "james"),
        ("ox", "st"),
        ("oak", "los"),
        ("elf", "al"),
        ("am", "de"),
        ("hi", "re"),
        ("london", "zzzq"),
    ],
)
def test_real_words_are_likelier_than_names_and_abbreviations_that_a_corpus_has_more_of(likelier, rarer):
    first, second = facts_of(likelier, rarer).likelihood
    assert first > second


@pytest.mark.parametrize(
    ("pictured", "other"),
    [("wheat", "where"), ("hat", "the"), ("bread", "dared"), ("table", "tables"), ("lock", "ago")],
)
def test_nouns_in_their_base_form_suit_pictures_better_than_inflections_and_function_words(pictured, other):
    first, second = facts_of(pictured, other).pictured
    assert first > second


def test_everyday_words_are_common_with_or_without_their_accents():
    assert facts_of("cat", "café", "zyzzyva", "zzzq").common.tolist() == [True, True, False, False]


def test_common_words_are_those_that_a_daily_game_would_accept():
    assert facts_of("app", "tech", "cyber", "emoji", "cats", "ox", "color").common.all()
    assert not facts_of("afto", "tyreo", "de", "texas", "shit", "colour").common.any()
    assert facts_of("colour", "color", "cat").common_in_british.tolist() == [True, False, True]


def test_an_edited_copy_of_the_built_in_list_ranks_as_the_original_does():
    original = BUILTINS["en"].word_list()
    copy = WordList("en", [*original.words[1:], "zzzq"])
    before, after = (word_facts([each.words], each.language, each.counts) for each in (original, copy))
    for name in ("likelihood", "common", "pictured", "offence"):
        assert np.array_equal(before[name][1:], after[name][:-1])


def test_another_language_is_ranked_by_its_own_use_and_its_own_accents():
    facts = facts_of("forêt", "foret", "eleve", "zzzq", language="fr")
    assert facts.likelihood[0] > 4
    assert facts.common.tolist() == [True, True, True, False]
    assert np.argmax(facts_of("côte", "cote", "côté", language="fr").likelihood) == 2


def test_every_language_has_frequencies():
    from wordfreq import available_languages

    assert LANGUAGES.keys() <= available_languages().keys()


@pytest.mark.parametrize("counts", [[1, 900, 30], [-7.5, -0.5, -2], [0.001, 0.9, 0.03]])
def test_a_lists_own_counts_rank_it_whatever_their_scale(counts):
    facts = facts_of("the", "zzzq", "wren", counts=counts)
    assert np.argsort(-facts.likelihood).tolist() == np.argsort(-facts.pictured).tolist() == [1, 2, 0]


def test_general_use_breaks_ties_between_equal_counts():
    assert np.argsort(-facts_of("wren", "cat", "zzzq", counts=[50, 50, 60]).likelihood).tolist() == [2, 1, 0]
    assert facts_of("wren", "cat", counts=[1, 1]).likelihood.tolist() == facts_of("wren", "cat").likelihood.tolist()


def test_an_empty_list_has_no_facts():
    assert len(facts_of()) == 0


def test_slurs_and_vulgar_words_are_marked_with_their_inflections_and_in_phrases():
    assert set(facts_of("wop", "wops", "dagoes", "gypped", "half-breed").offence) == {Offence.SLUR}
    assert set(facts_of("shit", "shitting", "arses", "piss off", "bitch's").offence) == {Offence.VULGAR}


def test_every_inflection_of_an_offensive_word_is_marked_unless_only_its_innocent_sense_has_that_form():
    table = english_table()
    offence = word_facts([BUILTINS["en"].word_list().words], "en")["offence"]
    unmarked = " ".join(table.words[row] for row in np.flatnonzero(offence < offence[table.bases]))
    assert unmarked == (
        "boobed boobing chinked chinking cocked cocking craps dyked dyking fagged fagging faggoting minged minging "
        "munting pussier pussiest putzed putzing retarding skanked skanking titted titting wopped wopping"
    )


def test_innocent_words_are_not_marked_for_what_they_contain_or_resemble():
    words = "welfare class assess cocktail spices japes niggle raccoon shatter titter gay jew black fairy cracker"
    assert not facts_of(*words.split()).offence.any()
    assert not facts_of("retard", "coon", language="fr").offence.any()
    assert not facts_of("slut", language="sv").offence.any()


@pytest.mark.parametrize("damage", [b"", b"not a table"])
def test_a_damaged_usage_table_is_made_again_and_outdated_ones_go(damage, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSITE_DATA", str(tmp_path))
    monkeypatch.setattr(usage, "_usage_table", usage._usage_table.__wrapped__)
    expected = facts_of("hund", language="da").likelihood
    (table,) = tmp_path.glob("vocabulary/*")
    table.write_bytes(damage)
    table.with_name("da-old.usage").touch()

    assert facts_of("hund", language="da").likelihood == expected > 4
    assert list(tmp_path.glob("vocabulary/*")) == [table]
    assert table.stat().st_size > len(damage)


def test_words_are_ranked_even_where_nothing_can_be_written(tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("WORDSITE_DATA", str(tmp_path / "a file"))
    monkeypatch.setattr(usage, "_usage_table", usage._usage_table.__wrapped__)
    assert facts_of("hund", language="da").likelihood > 4
