"""axe and the narrowest screen, for the pages and states that no other test passes through."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsing import check_page
from tests.browser.members import sign_up, solve
from tests.browser.playing import press

ENDLESS = "letters=thequickbrownfoxjumpsoverthelazydogagain&max_words=8"
LONGEST_WORD = "pneumonoultramicroscopicsilicovolcanoconiosis"


@pytest.mark.parametrize(
    ("address", "text"),
    [
        ("/solve/boggle/?board=abc/de&limit=x", "whole number"),
        ("/solve/spelling-bee/?example", "typical"),
        (f"/solve/anagram/?letters={LONGEST_WORD}&words={LONGEST_WORD}", "1 word"),
        (f"/solve/phrase/?{ENDLESS}", "may be missing"),
        ("/picture/", "Choose a screenshot"),
        ("/meaning/?word=cat", "feline"),
        ("/credits/", "SCOWL"),
        ("/dictionaries/en/?word=cat", "feline"),
        ("/nowhere/", "Nothing here"),
    ],
    ids=["mistakes", "hive", "long word", "cut short", "picture", "meaning", "credits", "english", "not found"],
)
def test_a_visitors_page_passes_with_everything_unfolded(page, visits, address, text):
    page.goto(address)
    expect(page.locator("main")).to_contain_text(text)
    page.locator("details:not(.rare)").evaluate_all("all => all.forEach(details => details.open = true)")
    check_page(page)
    visits.forgive(404)


def test_the_pages_that_ask_one_question_pass(page):
    page.goto("/signup/?next=/dictionaries/new/")
    sign_up(page)
    page.get_by_label("Or paste the words").fill("quern, sloyd, withy")
    press(page, "Import")
    expect(page.get_by_role("region", name="How the list was read")).to_be_visible()
    addresses = [page.url + action for action in ("edit/", "replace/", "copy/", "rename/", "delete/")]
    solve(page, "listen")
    addresses += [page.url.replace("/puzzles/", "/history/") + action for action in ("rename/", "delete/")]
    for address in [*addresses, "/account/email/", "/account/password/"]:
        assert page.goto(address).ok
        check_page(page)


def test_the_api_reference_passes(page):
    page.goto("/api/v1/docs/")
    expect(page.get_by_role("button", name="Authorize", exact=True)).to_be_visible()
    check_page(page)
