import pytest

from solver.engine import MAKERS, Budget, Lexicon, OutOfWorkError, generate, solve

ORDERS = [{"game": game, **maker.sample} for game, maker in MAKERS.items()]


def made_within(order, budget):
    try:
        return generate(order, budget=budget)
    except OutOfWorkError:
        return None


@pytest.mark.parametrize("order", ORDERS, ids=MAKERS)
def test_the_seed_that_is_given_back_makes_the_same_puzzle_under_every_budget_that_suffices(order):
    made = generate(order)

    again = [made_within(order | {"seed": made["seed"]}, budget) for budget in (1, 10**6, 3 * 10**6, Budget.QUICK)]

    assert (again[0], again[-1]) == (None, made)
    assert all(each in (None, made) for each in again)
    assert made["result"] == solve(made["puzzle"]).to_dict()
    assert any(generate(order | {"seed": made["seed"] + step})["puzzle"] != made["puzzle"] for step in (1, 2**32))


@pytest.mark.parametrize("game", ["boggle", "word-search", "anagram", "jumble"])
@pytest.mark.parametrize("slug", ["de", "es"])
@pytest.mark.slow
def test_each_maker_works_in_another_language(game, slug):
    sample = {"word-search": {"words": ["bär", "año"]}, "jumble": {"answer": "alles gut"}}.get(game, {})

    made = generate({"game": game, "dictionary": slug, "seed": 1, **sample})

    assert made["result"]["count"] or made["result"]["clues"]
    assert made["result"] == solve(made["puzzle"]).to_dict()


@pytest.mark.parametrize(
    ("order", "field", "pinned"),
    [
        ({"game": "boggle", "rows": 3, "best": True}, "board", "qrt/aes/rte"),
        ({"game": "word-search", "words": ["tear", "rates"], "rows": 5}, "board", "eatsa/eetta/tster/setar/tttre"),
        ({"game": "anagram", "words": ["streets"]}, "letters", "ssertte"),
    ],
)
def test_a_seed_gives_the_same_puzzle_on_every_machine(order, field, pinned):
    lexicon = Lexicon.from_words(["ate", "eat", "tear", "rates", "stare", "street", "tester", "quart"])

    assert generate(order | {"seed": 7}, lexicon)["puzzle"][field] == pinned
