"""The order for scrambled words."""

from solver.engine.kinds.scramble.maker import AnagramOrder
from solver.pages.forms import WORD_LIST_HINT, lines, number
from solver.pages.making.forms import OrderForm, games_ordered_with


class AnagramForm(OrderForm):
    tab = "Scrambles"
    games = games_ordered_with(AnagramOrder)
    promise = "Common words have one answer each. For your own, the key names any other."

    words = lines(
        "Words to scramble", "Or leave this empty, and get common words.", rows="5", placeholder=WORD_LIST_HINT
    )
    length = number("Letters", placeholder="6")
    count = number("How many", placeholder="1")


FORMS = [AnagramForm]
