"""The answers on the screen fit the puzzle on the screen, however late a reply comes or if it never does."""

import pytest
from playwright.sync_api import expect

from tests.browser.members import sign_up, slow_replies
from tests.browser.playing import BOARD, expect_words, held_replies, open_game, press, word

COUNT_WORDS_EVER_SHOWN = """() => {
    window.wordsShown = 0;
    const count = () => (wordsShown += document.querySelectorAll(".word").length);
    new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
}"""


def test_answers_to_a_board_that_has_been_cleared_are_never_shown(page):
    open_game(page, "word-hunt")
    page.evaluate(COUNT_WORDS_EVER_SHOWN)
    with held_replies(page):
        with page.expect_request("**/answers/"):
            page.keyboard.type(BOARD)
        press(page, "Hole")
        press(page, "Clear")
    expect(page.locator("#puzzle-form.htmx-request")).to_have_count(0)
    expect(page.get_by_role("link", name="Try an example")).to_be_visible()
    assert page.evaluate("wordsShown") == 0


def test_more_of_a_list_that_is_being_replaced_is_not_asked_for(page):
    open_game(page, "unscramble", "?letters=????????&length=5")
    with held_replies(page):
        page.get_by_label("Filter the words").fill("zebra")
        page.locator(".more").first.click()
    expect(page.locator(".word")).to_contain_text(["zebra"])
    expect(page.get_by_role("alert")).to_be_hidden()


def test_hints_turned_on_while_answers_are_on_their_way_spoil_nothing(page):
    open_game(page, "word-hunt")
    page.evaluate(COUNT_WORDS_EVER_SHOWN)
    with slow_replies(page):
        page.keyboard.type(BOARD)
        page.get_by_role("switch", name="Hints").check()
        expect(page.get_by_text("Counts by length")).to_be_visible()
    assert page.evaluate("wordsShown") == 0
    expect(page.locator("#board [data-step]")).to_have_count(0)


@pytest.mark.parametrize("name", ["word-search", "four-pics", "jumble"])
def test_hints_hide_the_answers_before_any_reply_and_a_second_tap_brings_them_back(page, name):
    open_game(page, name, "?example")
    before = page.locator(".word").all_text_contents()
    with held_replies(page):
        page.get_by_role("switch", name="Hints").check()
        expect(page.locator(".word, .strike, #chosen:visible, .circles span:not(:empty)")).to_have_count(0)
        expect(page.locator('#slots input:not([placeholder=" "])')).to_have_count(0)
        page.get_by_role("switch", name="Hints").uncheck()
    expect_words(page, *before)


def test_a_failed_request_takes_the_old_answers_away_and_can_be_tried_again(page, visits):
    open_game(page, "anagram", "?letters=listen")
    page.route("**/answers/", lambda route: route.abort())
    letters = page.get_by_label("Letters", exact=True)
    place = letters.bounding_box()
    letters.fill("zebra")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    assert letters.bounding_box()["y"] == place["y"]
    expect(page.locator(".word, #chosen:visible")).to_have_count(0)
    page.unroute("**/answers/")
    press(page, "Try again")
    expect(word(page, "zebra")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()

    page.context.set_offline(True)
    page.get_by_label("Filter the words").fill("zeb")
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport()
    page.context.set_offline(False)
    expect_words(page, "zebra")
    visits.forgive("net::ERR", "htmx:")


def test_answers_still_come_after_a_login_in_another_tab_or_the_loss_of_cookies(page, visits):
    open_game(page, "anagram", "?letters=listen")
    other = page.context.new_page()
    other.goto("/signup/")
    sign_up(other)
    page.get_by_label("Letters", exact=True).fill("zebra")
    expect(word(page, "zebra")).to_be_visible()

    page.context.clear_cookies()
    page.get_by_label("Letters", exact=True).fill("melon")
    press(page, "Try again")
    expect(word(page, "lemon")).to_be_visible()
    visits.forgive(403, "Error Code 403", "htmx:")
