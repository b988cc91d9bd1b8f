"""Journeys on a full deployment: PostgreSQL, Redis, a worker, two web processes and a mail server."""

import re
import secrets
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.browsing import check_page
from tests.browser.members import follow, press_twice, slow_replies
from tests.browser.playing import open_game, open_options, png, press, tile, word
from tests.support.fixtures import PASSWORD
from tests.support.mail import mail_server
from tests.support.processes import PATIENCE_SECONDS, free_port, wait_until
from tests.support.site import Site
from tests.vision.drawing import draw_grid, draw_photo

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")

NEW_PASSWORD = "a staple for the horse"


@pytest.fixture(scope="module")
def mail(tmp_path_factory):
    with mail_server(tmp_path_factory.mktemp("mail")) as server:
        yield server


@pytest.fixture(scope="module")
def site(postgres, broker, mail):
    rates = {"WORDSITE_PAGE_RATE": "100000/minute", "WORDSITE_LOGIN_RATE": "2/15 minutes"}
    with Site(DATABASE_URL=postgres.url, REDIS_URL=broker.url, **mail.variables, **rates) as site:
        site.url = site.serve().url
        site.url_without_mail = site.serve(EMAIL_URL=f"smtp://127.0.0.1:{free_port()}").url
        site.worker("--processes", 1)
        yield site


def fill(page, **fields):
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)


def sign_up_twice(page):
    """Gives the new username, and how many times the form was sent."""
    username = f"owner-{secrets.token_hex(4)}"
    page.goto("/signup/")
    fill(page, username=username, email=f"{username}@example.org", password1=PASSWORD, password2=PASSWORD)
    sent = press_twice(page, "Sign up")
    expect(page.get_by_text(f"Welcome, {username}")).to_be_visible()
    return username, sent


@pytest.mark.parametrize(("screen", "scripts"), [("phone", True), ("desktop", True), ("phone", False)])
def test_every_step_is_done_once_however_often_it_is_tapped(visits, screen, scripts):
    page = visits.open(screen, java_script_enabled=scripts)
    assert sign_up_twice(page)[1] == (1 if scripts else 2)

    page.goto("/solve/unscramble/?letters=listen")
    press_twice(page, "Solve")
    expect(page.locator(".word", has_text="silent")).to_be_visible()
    page.goto("/dictionaries/new/")
    fill(page, name="Crafts", text="quern, sloyd, withy")
    press_twice(page, "Import")
    page.goto("/dictionaries/")
    expect(page.get_by_role("link", name="Crafts")).to_have_count(1)

    follow(page, "Account")
    press_twice(page, "Make a key")
    secret = page.locator("#secret").input_value()
    page.reload()
    expect(page.locator("#secret")).to_have_value(secret)
    expect(page.locator(".keys li")).to_have_count(1)
    follow(page, "Revoke My key")
    press_twice(page, "Revoke the key")
    expect(page.get_by_text("is revoked")).to_be_visible()

    follow(page, "History")
    expect(page.locator(".puzzles li")).to_have_count(1)
    page.locator(".menu summary").click()
    follow(page, "Delete")
    press_twice(page, "Delete the puzzle")
    expect(page.get_by_text("The puzzle is deleted")).to_be_visible()

    page.goto("/account/delete/")
    fill(page, current_password=PASSWORD)
    press_twice(page, "Delete everything")
    expect(page.get_by_text("everything in it are deleted")).to_be_visible()


def test_a_reset_lets_in_someone_who_is_locked_out(page, visits, site, mail):
    username, _ = sign_up_twice(page)
    address = f"{username}@example.org"
    page.context.clear_cookies()
    page.goto("/login/")
    for _ in range(3):
        fill(page, username=username, password="forgotten")
        press(page, "Log in")
    expect(page.get_by_role("alert")).to_contain_text("Too many wrong passwords")
    visits.forgive(429)

    page.goto(f"{site.url_without_mail}/reset/")
    fill(page, email=address)
    press(page, "Send the link")
    expect(page.get_by_role("alert")).to_contain_text("cannot send mail")
    page.goto("/reset/")
    fill(page, email=address)
    press_twice(page, "Send the link")
    [message] = wait_until(lambda: [each for each in mail.inbox if each["To"] == address], "the mail")
    page.goto(re.search(r"http\S+", message.get_content())[0])
    fill(page, new_password1=NEW_PASSWORD, new_password2=NEW_PASSWORD)
    press_twice(page, "Set the password")
    fill(page, username=username, password=NEW_PASSWORD)
    press(page, "Log in")

    expect(page.get_by_role("heading", level=1)).to_have_text("History")


def test_the_pages_that_reset_a_password_pass(page):
    for address, text in (("/reset/", "Reset your password"), ("/reset/MQ/old-token/", "has expired")):
        page.goto(address)
        expect(page.locator("main")).to_contain_text(text)
        check_page(page)


def test_one_form_sent_to_two_processes_at_once_acts_once(site):
    def send_at_once(path, cookies, **fields):
        page = httpx.get(site.url + path, cookies=cookies, timeout=PATIENCE_SECONDS)
        fields["csrfmiddlewaretoken"] = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
        options = {"data": fields, "cookies": cookies | dict(page.cookies), "timeout": PATIENCE_SECONDS}
        with ThreadPoolExecutor(6) as pool:
            return list(pool.map(lambda url: httpx.post(url + path, **options), [site.url, site.url_without_mail] * 3))

    signed_up = send_at_once("/signup/", {}, username="hasty", password1=PASSWORD, password2=PASSWORD)
    assert len({reply.cookies["sessionid"] for reply in signed_up}) == 1
    cookies = dict(signed_up[0].cookies)

    solved = send_at_once("/solve/unscramble/", cookies, letters="listen")
    assert len({reply.headers["Location"] for reply in solved}) == 1
    keys = send_at_once("/account/", cookies, name="Site")
    assert len({re.search(r"ws_\w{48}", reply.text)[0] for reply in keys}) == 1


def test_a_picture_is_refused_sent_again_corrected_and_saved(page):
    open_game(page, "squaredle")
    open_options(page)
    page.get_by_label("Hide", exact=True).select_option("Nothing")
    follow(page, "Use a picture")
    page.get_by_label("Take a photo").set_input_files(png(draw_photo((600, 400))))
    expect(page.get_by_role("alert")).to_contain_text("no puzzle", ignore_case=True)
    with slow_replies(page):
        page.get_by_label("Choose a screenshot").set_input_files(png(draw_grid("pers/latg/sine/ters")))
        expect(word(page, "plate")).to_be_attached()
    expect(page.get_by_label("Hide", exact=True)).to_have_value("none")
    tile(page, 1, 1).focus()
    page.keyboard.type("b")
    press_twice(page, "Solve")
    expect(word(page, "blast")).to_be_attached()
    follow(page, "History")
    expect(page.get_by_role("link", name="bers/latg/sine/ters")).to_have_count(1)
