from playwright.sync_api import expect

from tests.browser.browsing import check_page
from tests.browser.playing import (
    BOARD,
    choose_game,
    expect_words,
    open_game,
    open_options,
    paste,
    path_drawn,
    press,
    tap,
    tile,
    tiles,
    word,
)


def test_the_last_letter_brings_the_best_word_and_its_path_into_view_and_only_solve_saves(page):
    open_game(page, "word-hunt")
    check_page(page)
    page.keyboard.type(BOARD)
    best = page.locator(".word").first
    expect(best).to_be_in_viewport(ratio=1)
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)
    assert path_drawn(page) == best.get_attribute("value")
    check_page(page)

    history = page.context.request.get("/history/").text()
    assert "/puzzles/" not in history
    press(page, "Solve")
    expect(page.get_by_text("Saved in your")).to_be_visible()
    assert tiles(page) == list(BOARD)
    assert page.url.split("/")[-2] in page.context.request.get("/history/").text()


def test_a_chosen_word_is_drawn_in_order_and_defined_and_next_moves_on(page):
    open_game(page, "boggle", "?board=cat/ore&words=cat,core,rot")
    word(page, "core").click()
    assert path_drawn(page) == "core"
    expect(page.locator(".tile.start input")).to_have_value("c")
    expect(page.locator("#meaning")).to_contain_text("(noun)")
    page.locator(".word").first.click()
    press(page, "Next word")
    assert path_drawn(page) == page.locator(".word").nth(1).inner_text()


def test_a_chosen_tile_keeps_the_words_through_it_and_a_second_tap_retypes_it(page):
    open_game(page, "word-search-ii", "?example")
    tile(page, 2, 3).click()
    expect_words(page, "core")
    tile(page, 2, 3).click()
    expect_words(page, "cat", "core")
    page.keyboard.type("x")
    expect_words(page, "cat")
    expect(page.locator("#missing")).to_contain_text("core")


def test_arrows_and_backspace_move_and_qu_holes_and_long_tiles_take_one_key(page):
    open_game(page, "boggle")
    page.keyboard.type("qui t.t+h?")
    assert tiles(page)[:7] == ["qu", "i", "t", ".", "th", "?", ""]
    for key in ("Backspace", "ArrowUp", "ArrowLeft", "s"):
        page.keyboard.press(key)
    press(page, "Hole")
    press(page, "Qu")
    assert tiles(page)[:7] == ["s", ".", "qu", ".", "th", "", ""]


def test_a_keyboard_that_composes_words_fills_a_tile_for_each_letter(visits):
    page = visits.open("phone")
    open_game(page, "word-hunt")
    keyboard = page.context.new_cdp_session(page)
    for letter in "cat":
        keyboard.send("Input.imeSetComposition", {"text": letter, "selectionStart": 1, "selectionEnd": 1})
    assert tiles(page)[:4] == ["c", "a", "t", ""]


def test_a_pasted_board_fills_and_resizes_the_tiles_and_a_bad_one_is_kept_as_text(page):
    open_game(page, "any-grid")
    paste(page, "QU\tI\t\nE\tT\tS\n")
    expect(word(page, "quite")).to_be_visible()
    assert tiles(page) == ["qu", "i", ".", "e", "t", "s"]
    expect(page.get_by_label("Size of the board")).to_have_value("2×3")

    press(page, "Clear")
    paste(page, "abc\nde")
    expect(page.locator("#problems")).to_contain_text("Board: Row 2")
    expect(page.get_by_label("Board", exact=True)).to_be_visible()
    expect(page.get_by_label("Board", exact=True)).to_have_value("abc\nde")


def test_a_board_of_one_row_is_not_read_as_a_square(page):
    open_game(page, "any-grid")
    open_options(page)
    page.get_by_label("Rows").fill("1")
    tile(page, 1, 1).click()
    page.keyboard.type("tops")
    expect(word(page, "spot")).to_be_visible()
    expect(word(page, "stop")).to_have_count(0)


def test_typing_a_number_of_rows_keeps_the_letters(page):
    open_game(page, "any-grid", "?board=cat/ore")
    open_options(page)
    page.get_by_label("Rows").select_text()
    page.keyboard.type("10\n")
    assert tiles(page) == [*"catore", *[""] * 24]
    expect(tile(page, 3, 1)).to_be_focused()


def test_another_game_takes_the_board_along_and_becomes_the_home_page(page):
    open_game(page, "boggle", f"?board={BOARD}")
    choose_game(page, "Squaredle")
    expect(tile(page, 4, 4)).to_have_value("s")
    page.goto("/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Squaredle")


def test_a_reload_keeps_the_board_and_its_options_and_after_clear_only_what_was_typed_since(page):
    open_game(page, "boggle", "?min_length=9")
    page.keyboard.type(BOARD)
    expect(word(page, "plastering")).to_be_attached()
    page.reload()
    expect(tile(page, 4, 4)).to_have_value("s")
    expect(word(page, "plate")).to_have_count(0)
    expect(page.locator(".options .in-use")).to_be_visible()
    press(page, "Clear")
    page.keyboard.type("ab")
    page.reload()
    assert tiles(page) == ["a", "b", *[""] * 14]


def test_a_wildcard_on_the_path_shows_the_letter_it_stands_for(page):
    open_game(page, "boggle", "?board=q?/te&words=quit,quote")
    expect(page.locator("[data-stands-for]")).to_have_count(1)
    word(page, "quit").click()
    expect(page.locator("[data-stands-for]")).to_have_attribute("data-stands-for", "i")


def test_next_stays_under_the_thumb_whatever_the_length_of_the_word(visits):
    page = visits.open("phone")
    open_game(page, "word-hunt", f"?board={BOARD}&words=replastering,pet")
    button = page.get_by_role("button", name="Next word")
    place = button.bounding_box()
    button.tap()
    expect(page.locator("#chosen-word")).to_have_text("pet")
    assert abs(button.bounding_box()["y"] - place["y"]) <= 2  # a pressed button sinks


def test_a_word_search_strikes_every_word_and_prints_without_its_controls(page):
    open_game(page, "word-search", "?board=catx/oyzo/wqrg/hens&words=cat,cow,hens,yak")
    expect(page.locator(".strike")).to_have_count(3)
    expect(page.locator("#missing")).to_contain_text("yak")
    expect(page.locator("#leftover")).to_contain_text("xyzoqrg")
    check_page(page)
    page.emulate_media(media="print")
    expect(page.locator("#board")).to_be_visible()
    expect(word(page, "cow")).to_be_visible()
    expect(page.locator("button:not(.word):visible, textarea:visible")).to_have_count(0)


def test_the_largest_board_scrolls_within_its_frame(page):
    open_game(page, "word-search")
    page.get_by_label("Word list", exact=True).fill("cat")
    tile(page, 1, 1).focus()
    paste(page, "\n".join(["x" * 100] * 99 + ["x" * 97 + "cat"]))
    word(page, "cat").click()
    expect(page.locator(".tile.start")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def test_enter_and_solve_save_no_board_that_has_empty_tiles(page):
    open_game(page, "word-hunt")
    page.keyboard.type("pers\nlatg\n")
    press(page, "Solve")
    expect(tile(page, 3, 1)).to_be_focused()
    assert tile(page, 3, 1).evaluate("box => box.validationMessage").startswith("8 tiles are empty")
    assert "/puzzles/" not in page.context.request.get("/history/").text()
    page.keyboard.type("sine\nters")
    press(page, "Solve")
    expect(page.get_by_text("Saved in your")).to_be_visible()
    assert tiles(page) == list(BOARD)


def test_a_square_pasted_one_letter_to_a_line_is_not_taken_for_a_column(page):
    open_game(page, "word-hunt")
    paste(page, "\n".join(BOARD))
    expect(word(page, "plastering")).to_be_attached()
    expect(page.get_by_label("Size of the board")).to_have_value("4×4")


def test_a_word_search_prints_whole_after_a_tap_on_a_tile(page):
    open_game(page, "word-search", "?board=catx/oyzo/wqrg/hens&words=cat,cow,hens")
    tap(page, tile(page, 4, 4))
    expect_words(page, "hens")
    expect(page.locator("#words li:visible")).to_have_text(["hens"])
    page.emulate_media(media="print")
    expect(page.locator("#words li:visible")).to_have_text(["cat", "cow", "hens"])
    assert page.locator("#board path").evaluate_all("all => all.filter(line => line.checkVisibility()).length") == 3


def test_on_a_large_board_nothing_makes_ios_zoom_and_a_path_or_an_error_is_brought_into_view(page):
    rows = ["s" + "x" * 14, "u" + "x" * 14, "n" + "x" * 14, *["x" * 15] * 12]
    open_game(page, "word-search", f"?board={'/'.join(rows)}&words=sun")
    assert tile(page, 9, 9).evaluate("box => parseFloat(getComputedStyle(box).fontSize)") >= 16
    page.get_by_role("link", name="Credits").scroll_into_view_if_needed()
    tap(page, word(page, "sun"))
    for row in (1, 3):
        expect(tile(page, row, 1)).to_be_in_viewport(ratio=0.9)
    press(page, "Text")
    page.keyboard.type("7")
    expect(page.locator("#problems")).to_be_in_viewport(ratio=1)


def test_a_score_keeps_to_one_line_in_large_text(page):
    open_game(page, "word-hunt", f"?board={BOARD}")
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    score = page.locator(".group h2 b").first
    score.evaluate("score => score.style.fontSize = '2rem'")  # as a phone enlarges text but not its column
    assert score.bounding_box()["height"] < 2 * 48
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
