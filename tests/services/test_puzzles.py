import pytest

from solver.engine import Budget, PuzzleError, parse_puzzle, solve
from solver.engine.wordlists import read_word_list
from solver.models import Dictionary, Owner, Puzzle, Queue, Status, VersionWords
from solver.services import lexicons, puzzles
from tests.support.saved import fresh

BOARD = {"kind": "grid", "board": "cat/ore", "game": "word-search-ii"}


def add_version(dictionary, *words):
    word_list, _ = read_word_list("\n".join(words))
    dictionary.current = dictionary.versions.create(
        number=dictionary.versions.count() + 1, digest=word_list.digest, word_count=len(words), size=1
    )
    VersionWords.objects.create(version=dictionary.current, data=word_list.to_bytes())
    dictionary.save()


@pytest.fixture
def pets(owner):
    dictionary = Dictionary.objects.create(slug="pets", name="Pets", owner=owner)
    add_version(dictionary, "cat", "dog")
    return dictionary


def submit(user, **fields):
    return puzzles.submit(Owner(user), parse_puzzle(BOARD | fields))


def words_of(stored):
    return set(Puzzle.objects.get(pk=stored.pk).result.words)


def test_a_stored_puzzle_is_solved_on_the_quick_queue_with_its_totals(owner):
    assert words_of(submit(owner, words=["cat", "core", "toe"])) == {"cat", "core"}
    assert Puzzle.objects.values_list("queue", "count", "total_score").get() == (Queue.QUICK, 2, 7)


def test_submitting_with_the_builtin_dictionary_takes_three_queries(owner, held_jobs, django_assert_num_queries):
    submit(owner)
    with django_assert_num_queries(3 + 2):  # with the start and end of their transaction
        submit(owner)


def test_a_puzzle_that_outruns_the_quick_budget_is_solved_whole_on_the_slow_queue(owner, monkeypatch):
    def solve_with_a_tiny_quick_budget(puzzle, lexicon, budget, models):
        return solve(puzzle, lexicon, budget=1 if budget == Budget.QUICK else budget)

    monkeypatch.setattr(puzzles, "solve", solve_with_a_tiny_quick_budget)
    board = {"board": "pers/latg/sine/ters"}
    assert words_of(submit(owner, **board)) == {answer.word for answer in solve(BOARD | board).answers}
    assert Puzzle.objects.values_list("queue", "complete").get() == (Queue.SLOW, True)


def test_a_queued_puzzle_is_solved_with_the_version_it_was_sent_with(owner, pets, held_jobs):
    stored = submit(owner, dictionary="pets")
    add_version(pets, "core")
    held_jobs.run()
    assert words_of(stored) == {"cat"}


def test_a_result_outlives_its_dictionary(owner, pets):
    stored = submit(owner, dictionary="pets")
    pets.delete()
    assert words_of(stored) == {"cat"}


def test_a_queued_puzzle_whose_dictionary_is_deleted_fails_and_does_not_use_english(owner, pets, held_jobs):
    submit(owner, dictionary="pets")
    pets.delete()
    held_jobs.run()
    assert Puzzle.objects.get().status == Status.FAILED
    assert "deleted" in Puzzle.objects.get().error


@pytest.mark.parametrize("slug", ["pets", "absent", "nul\0", "\ud800"])
def test_someone_elses_dictionary_is_no_different_from_none(outsider, pets, slug):
    for user in outsider, None:
        with pytest.raises(PuzzleError, match=r"^dictionary: There is no such dictionary\.$"):
            lexicons.lexicon_for(user, slug)


def test_a_published_dictionary_serves_everybody(pets):
    Dictionary.objects.update(public=True)
    assert puzzles.solve_now(None, parse_puzzle(BOARD | {"dictionary": "pets"})).count == 1


def test_a_dictionary_that_is_still_importing_says_so_and_nothing_is_stored(owner):
    Dictionary.objects.create(slug="new", name="New", owner=owner)
    with pytest.raises(PuzzleError, match="no words yet"):
        submit(owner, dictionary="new")
    assert not Puzzle.objects.exists()


def test_a_puzzle_belongs_only_to_whoever_made_it(owner, outsider):
    owners = [Owner(owner), Owner(outsider), Owner(visitor="one"), Owner(visitor="two")]
    made = [puzzles.submit(each, parse_puzzle(BOARD)) for each in owners]
    assert [Puzzle.objects.owned_by(each).get() for each in owners] == made
    assert not Puzzle.objects.owned_by(Owner()).exists()


def test_the_builtin_dictionary_gains_a_version_only_when_its_words_change(builtin_dictionary):
    lexicons.list_builtins()
    assert fresh(builtin_dictionary).current.number == 1
    builtin_dictionary.versions.update(digest="of an earlier release")
    lexicons.list_builtins()
    assert fresh(builtin_dictionary).current.number == 2
