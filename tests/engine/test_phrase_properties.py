import random
from collections import Counter
from itertools import product

from solver.engine import Budget, Lexicon, solve
from solver.engine.wordlists import WordList
from tests.engine.brute_force import phrases_of


def random_lexicon(rng, count=14, longest=4):
    words = sorted({"".join(rng.choices("abcd", k=rng.randint(1, longest))) for _ in range(count)})
    counts = [float(rng.randint(1, 6)) for _ in words]
    return words, Lexicon.from_word_list(WordList("en", words, counts))


def as_sets(phrases):
    return sorted(tuple(sorted(phrase.split(" "))) for phrase in phrases)


def test_every_option_agrees_with_trying_every_set_of_words():
    rng, found = random.Random(1), 0
    for _ in range(500):
        words, lexicon = random_lexicon(rng)
        planted = rng.choices(words, k=rng.randint(1, 5))
        letters, options = "".join(planted), {}
        if rng.random() < 0.5:
            options["lengths"] = [len(word) for word in planted]
        elif rng.random() < 0.8:
            options["max_words"] = rng.randint(max(1, len(planted) - 1), 5)
        most = len(options.get("lengths", ())) or options.get("max_words", 3)
        shortest = options["min_length"] = rng.choice([1, 1, 2])
        included = options["include"] = [w for w in planted[: rng.choice([0, 0, 1, 2])] if len(w) >= shortest][:most]
        expected = sorted(
            phrase
            for phrase in phrases_of(letters, [word for word in words if len(word) >= shortest], most)
            if Counter(included) <= Counter(phrase)
            and ("lengths" not in options or sorted(map(len, phrase)) == sorted(options["lengths"]))
        )
        puzzle = {"kind": "phrase", "letters": letters, "limit": 10**9, **options}
        result = solve(puzzle, lexicon)
        assert as_sets(result.words) == expected, (puzzle, words)
        assert (result.count, result.total_score) == (len(expected), len(expected) * len(letters))
        if "lengths" in options:
            assert all([len(word) for word in phrase.split()] == options["lengths"] for phrase in result.words)
        found += len(expected)
    assert found > 500


def test_a_short_list_is_the_head_of_the_whole_one_in_either_order():
    rng, cut = random.Random(2), 0
    for _ in range(150):
        words, lexicon = random_lexicon(rng, count=60)
        planted = rng.choices(words, k=rng.randint(2, 4))
        shape = rng.choice([{"lengths": [len(word) for word in planted]}, {"max_words": 4}])
        puzzle = {"kind": "phrase", "letters": "".join(planted), **shape}
        every = solve({**puzzle, "limit": 10**6}, lexicon).words
        costs = {word: 9000 - round(1000 * lexicon.look_up(word).likelihood) for word in words}
        assert every == sorted(every, key=lambda phrase: (sum(map(costs.get, phrase.split())), phrase))
        limit = rng.randint(0, 12)
        short = solve({**puzzle, "limit": limit}, lexicon)
        assert (short.words, short.count) == (every[:limit], len(every))
        assert solve({**puzzle, "limit": limit, "sort": "alphabetical"}, lexicon).words == sorted(every)[:limit]
        cut += len(every) > limit
    assert cut > 50


def test_a_jumble_carries_every_reading_of_its_clues_into_the_answer():
    rng, ambiguous, found = random.Random(3), 0, 0
    for _ in range(200):
        words, lexicon = random_lexicon(rng, count=60)
        solutions = rng.choices([word for word in words if len(word) > 2], k=rng.randint(1, 3))
        clues = [{"letters": word[::-1], "circled": rng.sample(range(len(word)), 2)} for word in solutions]
        first = rng.randint(1, 2 * len(clues) - 1)
        lengths = [first, 2 * len(clues) - first]
        clue_words = [[word for word in words if sorted(word) == sorted(solution)] for solution in solutions]
        expected = {
            phrase
            for reading in product(*clue_words)
            for letters in ["".join(w[i] for w, clue in zip(reading, clues, strict=True) for i in clue["circled"])]
            for phrase in phrases_of(letters, words, 2)
            if sorted(map(len, phrase)) == sorted(lengths)
        }
        result = solve({"kind": "jumble", "clues": clues, "lengths": lengths}, lexicon)
        assert [sorted(solved) for solved in result.clues] == clue_words
        assert (as_sets(result.words), result.count) == (sorted(expected), len(expected))
        ambiguous, found = ambiguous + (len(result.circled) > 1), found + len(expected)
    assert ambiguous > 50
    assert found > 200


def test_containing_keeps_just_the_phrases_whose_words_hold_each_text():
    rng, found = random.Random(4), 0
    for _ in range(200):
        words, lexicon = random_lexicon(rng, count=60)
        planted = rng.choices(words, k=rng.randint(1, 4))
        puzzle = {
            "game": "phrase",
            "letters": "".join(planted),
            "max_words": 4,
            "include": planted[: rng.randint(0, 1)],
        }
        texts = ["".join(rng.choices("abcd", k=rng.randint(1, 2))) for _ in range(rng.randint(1, 4))]
        every = solve(puzzle | {"limit": 10**6}, lexicon).words
        expected, limit = [phrase for phrase in every if all(text in phrase for text in texts)], rng.choice([3, 10**6])
        result = solve(puzzle | {"containing": " ".join(texts), "limit": limit}, lexicon)
        assert (result.words, result.count, result.hidden) == (expected[:limit], len(expected), 0)
        found += len(expected)
    assert found > 500


def test_containing_reaches_past_the_first_thousand_phrases():
    puzzle = {"game": "phrase", "letters": "williamshakespeare"}
    every = solve(puzzle | {"limit": 250_000})
    expected = [phrase for phrase in every.words if "weakish" in phrase]
    assert (every.count, len(expected) > 400) == (len(every.words), True)
    assert solve(puzzle | {"containing": "Weakish"}, budget=Budget.QUICK).words == expected
