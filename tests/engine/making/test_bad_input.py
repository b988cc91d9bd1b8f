from contextlib import suppress

import orjson
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.engine import GAMES, MAKERS, PuzzleError, check, generate, solve

TEXT = st.text("aetQuİıßæĳé\u0301\u093fя -'&.,/?1\n\0", max_size=8)
VALUES = st.one_of(st.integers(-1, 5), TEXT, st.lists(TEXT, max_size=3), st.booleans(), st.just({}))


@st.composite
def orders(draw):
    game = draw(st.sampled_from(["boggle", "word-search-ii", "word-search", "anagram", "jumble"]))
    names = sorted(MAKERS[game].order.model_fields.keys() - {"game", "common_only"})
    changes = draw(st.dictionaries(st.sampled_from(names), VALUES, max_size=2))
    letters = {"answer": draw(TEXT)} if game == "jumble" else {"words": draw(st.lists(TEXT, max_size=2))}
    return {"game": game, "seed": 1, **draw(st.sampled_from([MAKERS[game].sample, letters])), **changes}


@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(orders())
def test_any_order_is_refused_with_a_cause_or_gives_a_puzzle_that_solves(order):
    try:
        made = orjson.loads(orjson.dumps(generate(order, budget=10**7)))
    except PuzzleError as error:
        causes = error.errors
        assert causes
        assert {cause.field for cause in causes} <= {"order", *MAKERS[order["game"]].order.model_fields}
    else:
        assert solve(made["puzzle"]).to_dict() == made["result"]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(GAMES)), TEXT, st.none() | st.lists(st.lists(st.integers(-1, 4), max_size=3), max_size=4))
def test_any_play_gets_a_verdict_or_an_error(game, word, path):
    with suppress(PuzzleError):
        verdict = check(GAMES[game].example, word, path)

        assert verdict["valid"] == ("reason" not in verdict)
