"""What a player does and sees on the solver's page."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.vision.drawing import encode

BOARD = "perslatgsineters"


def open_game(page, name, query=""):
    page.goto(f"/solve/{name}/{query}")


def choose_game(page, title):
    page.locator("#all-games summary").click()
    page.locator("#all-games a").filter(has=page.get_by_text(title, exact=True)).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    page.wait_for_load_state()


def tile(page, row, column):
    """Counted from 1, as its label is."""
    return page.get_by_label(f"Row {row}, column {column}", exact=True)


def tiles(page):
    page.wait_for_load_state()
    return page.locator("#board input").evaluate_all("inputs => inputs.map(input => input.value)")


def word(page, text):
    return page.locator(f'.word[value="{text}"]')


def expect_words(page, *texts):
    expect(page.locator(".word")).to_have_text(list(texts))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_load_state()


def open_options(page):
    page.locator(".options > summary").click()


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")


def path_drawn(page):
    """The letters of the numbered tiles, in the order of their numbers."""
    return page.locator("#board [data-step]").evaluate_all(
        "cells => cells.sort((a, b) => a.dataset.step - b.dataset.step).map(cell => cell.firstChild.value).join('')"
    )


def tap(page, target):
    """With a finger where the screen has touch."""
    (target.tap if page.evaluate("navigator.maxTouchPoints") else target.click)()


def next_word(page, times=1):
    for _ in range(times):
        tap(page, page.get_by_role("button", name="Next word"))


@contextmanager
def held_replies(page):
    """Requests for answers wait in the list that this gives, and any that are left go on afterwards."""
    held = []
    page.route("**/answers/", lambda route: held.append(route))
    yield held
    while held:
        held.pop(0).continue_()
    page.unroute("**/answers/")


def png(picture):
    return {"name": "screenshot.png", "mimeType": "image/png", "buffer": encode(picture)}
