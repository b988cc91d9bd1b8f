"""Steps that several browser tests of accounts take."""

import secrets

from playwright.sync_api import expect

from tests.browser.playing import press
from tests.support.fixtures import PASSWORD


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
    page.wait_for_load_state()


def sign_up(page):
    """From the sign-up page, by keyboard. The tests share a site, so each name is new."""
    username = f"owner-{secrets.token_hex(4)}"
    page.get_by_label("Username").focus()
    for text, key in ((username, "Tab"), (PASSWORD, "Tab"), (PASSWORD, "Enter")):
        page.keyboard.type(text)
        page.keyboard.press(key)
    expect(page.get_by_text(f"Welcome, {username}")).to_be_visible()
    return username


def solve(page, letters):
    page.goto(f"/solve/unscramble/?letters={letters}")
    press(page, "Solve")
    expect(page.get_by_role("link", name="Edit and solve again")).to_be_visible()
