"""Reaching a game."""

from playwright.sync_api import expect

from solver.engine import GAMES
from tests.browser.playing import choose_game, open_game, tap


def test_every_game_is_two_taps_away_and_those_last_played_are_one(page):
    open_game(page, "countdown")
    choose_game(page, "Ruzzle")
    choose_game(page, "Letter Boxed")

    shortcuts = page.locator(".shortcuts a")
    assert shortcuts.all_inner_texts()[:3] == ["Ruzzle", "Countdown", "Wordle"]
    expect(shortcuts.first).to_be_in_viewport(ratio=0.9)

    page.goto("/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Letter Boxed")
    tap(page, page.locator("#all-games summary"))
    links = page.locator("#all-games a")
    expect(links).to_have_count(len(GAMES))
    for link in links.all():
        expect(link).to_be_in_viewport(ratio=0.9)
