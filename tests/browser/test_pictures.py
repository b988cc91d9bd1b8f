import pytest
from playwright.sync_api import expect

from tests.browser.browsing import check_page
from tests.browser.playing import open_game, press, tile, tiles, word
from tests.vision.drawing import draw_four_pics, draw_grid, draw_photo, encode

SEND_FILE = """([name, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "screenshot.png", { type: "image/png" }));
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    document.body.dispatchEvent(name === "paste" ? new ClipboardEvent(name, options) : new DragEvent(name, options));
}"""


def png(picture):
    return {"name": "screenshot.png", "mimeType": "image/png", "buffer": encode(picture)}


def test_a_screenshot_is_answered_at_once_and_a_tile_can_be_corrected(page):
    open_game(page, "boggle")
    page.get_by_label("Read a screenshot or photo").set_input_files(png(draw_grid("pers/latg/sine/ters")))
    expect(word(page, "plate")).to_be_attached()
    assert tiles(page) == list("perslatgsineters")
    check_page(page)
    for _ in range(2):
        tile(page, 1, 1).click()
    page.keyboard.type("b")
    expect(word(page, "blast")).to_be_attached()
    expect(word(page, "plate")).to_have_count(0)
    press(page, "Clear")
    expect(page.locator("#scan-note")).to_be_hidden()


@pytest.mark.parametrize("event", ["drop", "paste"])
def test_a_picture_can_be_dropped_or_pasted(visits, event):
    page = visits.open("desktop")
    page.goto("/picture/")
    page.evaluate(SEND_FILE, [event, list(encode(draw_four_pics("gkdbuzirxeqv", 6)))])
    expect(page.get_by_role("heading", level=1)).to_have_text("4 Pics 1 Word")
    expect(page.locator(".word").first).to_have_text("bridge")
    expect(page.locator("#slots input")).to_have_count(6)


def test_a_photo_with_no_puzzle_says_so(page):
    page.goto("/picture/")
    page.get_by_label("Take a photo").set_input_files(png(draw_photo((600, 400))))
    expect(page.get_by_role("alert")).to_contain_text("no puzzle", ignore_case=True)
    check_page(page)


@pytest.mark.parametrize(
    ("puzzle", "doubtful"),
    [
        ({"kind": "grid", "game": "any-grid", "board": [["c", "a"], ["t", "x"]]}, [[1, 1]]),
        ({"kind": "scramble", "game": "unscramble", "letters": "catx"}, [3]),
    ],
)
def test_a_doubtful_tile_is_marked_until_one_tap_and_a_letter_correct_it(page, site, puzzle, doubtful):
    page.goto("/picture/")
    page.get_by_label("Choose a screenshot").set_input_files(png(draw_grid("pers/latg/sine/ters")))
    expect(page.locator("#scan-note")).to_be_visible()
    # A drawn picture is read too well to leave any doubt, so the stored reading is given one.
    scan = f"Scan.objects.filter(pk={page.url.split('/')[-2]!r})"
    site.manage("shell", "-c", f"{scan}.update(puzzle={puzzle}, doubtful={doubtful})")
    page.reload()
    marked = page.locator(".doubtful").bounding_box()
    page.mouse.click(marked["x"] + 15, marked["y"] + 15)
    page.keyboard.type("s")
    expect(word(page, "cats")).to_be_visible()
    expect(page.locator(".doubtful")).to_have_count(0)
