"""Scrambles, phrases and the Jumble."""

from playwright.sync_api import expect

from tests.browser.browsing import check_page
from tests.browser.playing import expect_words, open_game, open_options, press, word


def test_a_scramble_shows_tiles_then_slots_that_take_known_letters(page):
    open_game(page, "four-pics")
    page.keyboard.type("gkdbuzirxeqv")
    expect(page.locator("#rack .tile:not(.vacant)")).to_have_text(list("gkdbuzirxeqv"))
    expect(page.locator("#problems")).to_contain_text("Length:")
    press(page, "6 letters")
    expect(word(page, "bridge")).to_be_visible()
    page.get_by_label("Letter 1 of the answer").press("q")
    expect_words(page, "quiver", "quired")
    expect(page.get_by_label("Letter 6 of the answer")).to_have_attribute("placeholder", "r")
    open_options(page)
    expect(page.get_by_label("Pattern")).to_have_value("q?????")
    check_page(page)


def test_tapping_a_tile_on_the_rack_retypes_it(page):
    open_game(page, "anagram", "?letters=zebrx")
    fifth = page.locator("#rack .tile").nth(4).bounding_box()
    page.mouse.click(fifth["x"] + 9, fifth["y"] + 9)
    page.keyboard.type("a")
    expect(word(page, "zebra")).to_be_visible()


def test_a_blank_is_named_beside_its_word(page):
    open_game(page, "scrabble")
    page.keyboard.type("qui?")
    expect(word(page, "quiz")).to_have_text("quiz ?=z")


def test_a_phrase_follows_its_lengths(page):
    open_game(page, "phrase")
    page.keyboard.type("dormitory")
    page.get_by_label("Word lengths").fill("5 4")
    expect(page.locator(".word").first).to_have_text("dirty room")
    check_page(page)


def test_a_jumble_solves_its_clues_as_typed_and_its_answer_from_tapped_circles(page):
    open_game(page, "jumble")
    page.keyboard.type("tigfh\nrymao")
    first, second = (page.get_by_role("group", name=f"Clue {number} and") for number in (1, 2))
    expect(second.locator(".circles")).to_have_text("mayor")
    for clue, positions in ((first, (1, 2, 5)), (second, (1, 2, 3))):
        for position in positions:
            clue.get_by_label(f"Circle letter {position}").check()
    page.get_by_label("Final word lengths").fill("3 3")
    expect(word(page, "may fit").or_(word(page, "fit may"))).to_be_visible()
    check_page(page)

    press(page, "Solve")
    expect(page.get_by_text("Saved in your")).to_be_visible()
    expect(first.get_by_label("Circle letter 5")).to_be_checked()
    expect(page.get_by_role("img", name="fitmay")).to_be_visible()


def test_clear_takes_the_known_letters_and_lengths_with_it(page):
    open_game(page, "four-pics", "?letters=gkdbuzirxeqv&length=6&pattern=q?????")
    press(page, "Clear")
    expect(page.get_by_label("Letter 1 of the answer")).to_have_value("")
    page.keyboard.type("gkdbuzirxeqv")
    expect(word(page, "bridge")).to_be_visible()

    open_game(page, "phrase", "?example")
    press(page, "Clear")
    page.keyboard.type("astronomer")
    expect(word(page, "moon starer").or_(word(page, "astronomer")).first).to_be_attached()


def test_an_anagram_has_a_slot_for_each_tile_and_no_lengths(page):
    open_game(page, "anagram")
    page.keyboard.type("netsil")
    expect(page.get_by_role("button", name="6 letters")).to_have_count(0)
    page.get_by_label("Letter 1 of the answer").press("t")
    expect_words(page, "tinsel")


def test_a_jumbles_clues_stay_solved_until_its_lengths_fit_and_clear_empties_it(page):
    open_game(page, "jumble", "?example")
    lengths, squares = page.get_by_label("Final word lengths"), page.locator(".circles").first
    lengths.fill("4")
    expect(page.locator("#problems")).to_be_in_viewport(ratio=1)
    expect(squares).to_have_text("fight")
    expect(page.locator("#solved-clues b")).to_have_text(["fight", "mayor", "budget", "sicken"])
    lengths.fill("4-5")
    expect(word(page, "same fight")).to_be_attached()

    press(page, "Clear")
    expect(page.locator(".circles input:checked, .word")).to_have_count(0)
    expect(lengths).to_have_value("")
    page.keyboard.type("rymao")
    expect(squares).to_have_text("mayor")


def test_a_jumble_shows_the_reading_of_each_clue_that_the_chosen_answer_uses(page):
    open_game(page, "jumble", "?clue1=rymao&circled1=0&circled1=1&circled1=2&words=mayor,moray,yam,rom")
    for answer, reading, circled in (("rom", "moray", "mor"), ("yam", "mayor", "may")):
        word(page, answer).click()
        expect(page.locator(".circles").first).to_have_text(reading)
        expect(page.locator("#solved-clues b")).to_have_text(reading)
        expect(page.locator("#solved-clues .tiles")).to_have_text(circled)
