import re

import pytest
from playwright.sync_api import expect

from tests.browser.browsing import check_page
from tests.browser.members import follow, slow_replies, solve, tap_twice
from tests.browser.playing import press


def test_a_share_link_shows_the_puzzle_to_another_browser_until_it_is_revoked(page, visits, screen):
    solve(page, "listen")
    press(page, "Share")
    link = page.get_by_label("Anyone with this link").input_value()
    check_page(page)

    visitor = visits.open(screen)
    visitor.goto(link)
    expect(visitor.locator(".word", has_text="silent")).to_be_visible()
    expect(visitor.get_by_role("link", name="Delete")).to_have_count(0)
    check_page(visitor)

    press(page, "Stop sharing")
    expect(page.get_by_text("private again")).to_be_visible()
    assert visitor.goto(link).status == 404
    visits.forgive(404)


def test_a_star_leaves_the_address_and_the_way_back_alone(page):
    solve(page, "listen")
    puzzle = page.url
    follow(page, "History")
    address, star = page.url, page.get_by_role("button", name="Star listen")

    with slow_replies(page):
        tap_twice(page, star)
        expect(star).to_have_attribute("aria-pressed", "true")

    assert page.url == address
    assert page.reload().ok
    expect(star).to_have_attribute("aria-pressed", "true")
    page.go_back()
    assert page.url == puzzle


def test_a_star_shows_that_it_is_busy_until_the_reply_comes(page):
    solve(page, "listen")
    star, held = page.get_by_role("button", name="Star listen"), []
    page.route("**/star/*", lambda route: held.append(route))

    with page.expect_request("**/star/*"):
        star.click()
    expect(star).to_have_attribute("aria-busy", "true")
    held[0].continue_()

    expect(star).not_to_have_attribute("aria-busy", "true")


def test_the_search_finds_the_last_row_of_a_large_board_and_a_q_typed_for_qu(page):
    for board in ("qite/sand/role/ming", "/".join(["x" * 16] * 15 + ["x" * 12 + "last"])):
        page.goto(f"/solve/boggle/?board={board}")
        press(page, "Solve")
    follow(page, "History")

    with slow_replies(page):
        for query, letters in (("xlast", "xxxx"), ("qite", "quite")):
            page.get_by_label("Letters or title").fill(query)
            expect(page.locator(".puzzles .letters")).to_have_text([re.compile(f"^{letters}")])


@pytest.mark.parametrize("scripts", [True, False], ids=["with scripts", "without scripts"])
def test_puzzles_are_starred_renamed_searched_and_deleted(visits, scripts):
    page = visits.open("phone", java_script_enabled=scripts)
    solve(page, "listen")
    solve(page, "quartz")
    follow(page, "History")

    star = page.get_by_role("button", name="Star listen")
    star.press("Enter")
    expect(star).to_have_attribute("aria-pressed", "true")
    if scripts:
        expect(star).to_be_focused()
    page.locator("summary", has_text="More for quartz").press("Enter")
    if scripts:
        check_page(page)
    follow(page, "Rename")
    page.get_by_label("Title").fill("<b>Monday</b>")
    press(page, "Save")
    page.get_by_label("Letters or title").fill("monday")
    if not scripts:
        press(page, "Search")
    expect(page.locator(".puzzles .name")).to_have_text(["<b>Monday</b> quartz"])

    page.locator(".menu summary").click()
    follow(page, "Delete")
    press(page, "Delete the puzzle")
    follow(page, "Show every puzzle")
    expect(page.locator(".puzzles .name")).to_have_text(["listen"])
