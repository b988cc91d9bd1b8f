"""What word searches, phrases and Jumbles add to a list of words."""

from solver.engine import solve

CLUES = [{"letters": "tigfh", "circled": [0, 1, 3]}, {"letters": "rymao", "circled": [1, 0]}]


def test_a_word_search_marks_the_short_word_that_stands_apart():
    puzzle = {
        "kind": "grid",
        "game": "word-search",
        "board": "sunset/xhiqqq/qqqsun",
        "words": ["sun", "sunset"],
    }
    result = solve(puzzle)
    assert result.answers[0].path == [[2, 3], [2, 4], [2, 5]]
    assert result.leftover == "xhiqqqqqq"


def test_a_word_search_with_the_dictionary_skips_words_under_four_letters():
    result = solve({"kind": "grid", "game": "word-search", "board": "xcatsx/"})
    assert "cats" in result.words
    assert "cat" not in result.words
    assert "missing" not in result.to_dict()


def test_a_listed_word_that_no_tiles_can_spell_is_missing_as_it_was_given():
    result = solve({"kind": "grid", "board": "cat/ore", "words": ["R2D2", "<b>", "", "Cat", "cât"]})
    assert (result.words, result.missing) == (["cat"], ["r2d2", "<b>"])


def test_an_included_word_need_not_be_in_the_dictionary_and_takes_its_slot():
    puzzle = {"kind": "phrase", "letters": "xq dirty room", "include": ["XQ"], "words": ["dirty", "room"]}
    assert solve(puzzle | {"lengths": [4, 2, 5]}).words == ["room xq dirty"]
    assert solve(puzzle | {"include": "room xq dirty"}).words == ["dirty room xq"]


def test_an_entry_of_two_words_is_not_listed_beside_the_same_two_words():
    puzzle = {"kind": "phrase", "letters": "icecream"}
    assert solve(puzzle | {"words": ["ice", "cream", "ice cream"]}).words == ["cream ice"]
    assert solve(puzzle | {"words": ["ice cream"]}).words == ["ice cream"]


def test_a_jumble_with_no_fitting_phrase_still_gives_its_clues_and_circled_letters():
    result = solve({"kind": "jumble", "clues": CLUES, "lengths": [5]}).to_dict()
    assert (result["answers"], result["complete"]) == ([], True)
    assert (result["clues"], result["circled"]) == ([["fight"], ["mayor", "moray"]], ["fihma", "fihmo"])


def test_a_clue_that_makes_no_word_leaves_the_others_solved():
    result = solve({"kind": "jumble", "clues": [CLUES[0], {"letters": "zzqx", "circled": [0]}], "lengths": [4]})
    assert (result.clues, result.circled, result.count) == ([["fight"], []], ["fih?"], 0)


def test_clues_alone_are_solved():
    result = solve({"kind": "jumble", "clues": [{"letters": "tigfh"}]})
    assert (result.clues, result.circled, result.count) == ([["fight"]], [], 0)


def test_the_likelier_reading_of_a_clue_ranks_its_phrases_higher():
    words = ["mayor", "moray", "xqa", "xqo", "xq"]
    clues = [{"letters": "rymao", "circled": [3]}, {"letters": "qx", "circled": [0, 1]}]
    assert solve({"kind": "jumble", "clues": clues, "lengths": [3], "words": words}).words == ["xqo", "xqa"]
