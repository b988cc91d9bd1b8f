"""Steps that several browser tests of accounts take."""

import secrets
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.playing import press
from tests.support.fixtures import PASSWORD

SLOW_REPLY_MS = 700


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
    page.wait_for_load_state()


@contextmanager
def slow_replies(page):
    """The server acts at once, and the browser hears of it late."""
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", conditions | {"latency": SLOW_REPLY_MS})
    yield
    network.send("Network.emulateNetworkConditions", conditions | {"latency": 0})
    network.detach()


def tap_twice(page, button):
    button.hover()
    box = button.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=80)


def press_twice(page, name):
    """Taps again while the first reply is on its way, then waits for the next page. Gives how many forms were sent."""
    methods = []
    page.on("request", lambda request: request.is_navigation_request() and methods.append(request.method))
    with page.expect_event("load"), slow_replies(page), page.expect_event("framenavigated", lambda _: methods):
        tap_twice(page, page.get_by_role("button", name=name, exact=True))
    return methods.count("POST")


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
