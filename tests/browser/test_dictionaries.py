from playwright.sync_api import expect

from tests.browser.browsing import check_page
from tests.browser.members import follow, sign_up
from tests.browser.playing import choose_game, press
from tests.support.saved import WORD_LISTS


def test_an_uploaded_dictionary_is_reported_looked_into_edited_and_solved_with(page):
    page.goto("/signup/?next=/dictionaries/")
    sign_up(page)
    check_page(page)
    follow(page, "New dictionary")
    check_page(page)
    page.get_by_label("Upload a file").set_input_files(WORD_LISTS / "hunspell.dic")
    page.get_by_label("Language").select_option("French")
    press(page, "Import")
    expect(page.get_by_role("region", name="How the list was read")).to_contain_text("café")

    page.get_by_role("searchbox").fill("face")
    press(page, "Add this word")
    expect(page.get_by_text("Version 2")).to_be_visible()
    expect(page.locator("#entry")).to_contain_text("“face” is in this dictionary")
    check_page(page)

    follow(page, "Solve with it")
    choose_game(page, "Anagram")
    page.keyboard.type("efac")
    expect(page.locator(".word")).to_have_count(2)
    expect(page.locator(".word", has_text="café")).to_be_visible()


def test_an_import_shows_its_progress_until_a_worker_has_done_it(visits, new_site, redis_server):
    with new_site(REDIS_URL=redis_server.url) as site:
        page = visits.open("phone", base_url=site.serve().url)
        page.goto("/signup/?next=/dictionaries/new/")
        sign_up(page)
        page.get_by_label("Or paste the words").fill("quern, sloyd, withy")
        press(page, "Import")
        expect(page.get_by_role("progressbar", name="Waiting for its turn")).to_be_visible()
        check_page(page)

        site.worker("--processes", 1, "--queue", "slow")

        expect(page.get_by_role("region", name="How the list was read")).to_contain_text("sloyd")
