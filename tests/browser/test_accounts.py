import subprocess

import orjson
from playwright.sync_api import expect

from tests.browser.browsing import check_page
from tests.browser.members import follow, press_twice, sign_up, solve
from tests.browser.playing import press
from tests.support.fixtures import PASSWORD


def test_a_visitor_who_signs_up_keeps_their_history(page):
    page.goto("/history/")
    check_page(page)
    solve(page, "listen")
    follow(page, "History")
    follow(page, "Sign up")
    check_page(page)

    username = sign_up(page)

    expect(page.locator(".puzzles .letters")).to_have_text(["listen"])
    follow(page, "Account")
    press(page, "Log out")
    follow(page, "History")
    expect(page.get_by_text("No puzzles yet")).to_be_visible()
    follow(page, "Log in")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill("not the password")
    press(page, "Log in")
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    check_page(page)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    expect(page.locator(".puzzles .letters")).to_have_text(["listen"])


def test_a_developer_gets_from_sign_up_to_a_working_call(page):
    page.goto("/account/")
    follow(page, "Sign up")
    sign_up(page)
    press(page, "Make a key")
    call = page.locator("#first-call").text_content()
    check_page(page)

    reply = subprocess.run(call, shell=True, capture_output=True, check=True, timeout=60).stdout

    assert len(orjson.loads(reply)["answers"]) == 5
    follow(page, "Account")
    page.get_by_text("1 call in the last 30 days").click()
    check_page(page)
    follow(page, "Revoke My key")
    check_page(page)
    press(page, "Revoke the key")
    expect(page.get_by_text("is revoked")).to_be_visible()
    follow(page, "Delete account")
    check_page(page)
    page.get_by_label("Current password").fill(PASSWORD)
    press(page, "Delete everything")
    expect(page.get_by_text("everything in it are deleted")).to_be_visible()


def test_a_form_shows_that_it_is_busy_until_it_is_stopped(page):
    page.goto("/login/")
    page.get_by_label("Username").fill("nobody")
    page.get_by_label("Password").fill(PASSWORD)
    page.route("**/login/", lambda route: None)

    spinners = page.evaluate("""async () => {
        const button = document.querySelector("form button");
        const spinner = () => getComputedStyle(button, "::after").animationName;
        button.click();
        await new Promise((resolve) => navigation.addEventListener("navigate", resolve));
        const whileSending = spinner();
        stop();
        await new Promise((resolve) => setTimeout(resolve));
        return [whileSending, spinner()];
    }""")

    assert spinners == ["busy", "none"]


def test_a_login_in_another_tab_breaks_no_open_page(page):
    solve(page, "listen")
    other_tab = page.context.new_page()
    other_tab.goto("/signup/")
    sign_up(other_tab)

    star = page.get_by_role("button", name="Star listen")
    star.click()
    expect(star).to_have_attribute("aria-pressed", "true")
    press(page, "Share")
    expect(page.get_by_label("Anyone with this link")).to_be_visible()


def test_an_ended_session_offers_a_login_that_returns_to_the_puzzle(page, visits):
    page.goto("/signup/")
    username = sign_up(page)
    solve(page, "listen")
    puzzle = page.url
    page.context.clear_cookies(name="sessionid")

    page.get_by_role("button", name="Star listen").click()
    expect(page.get_by_role("alert").get_by_role("link", name="log in")).to_be_in_viewport()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Log in to see this")
    check_page(page)
    page.locator("main").get_by_role("link", name="Log in", exact=True).click()
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    press_twice(page, "Log in")

    expect(page).to_have_url(puzzle)
    visits.forgive(404, "Error Code 404")


def test_an_account_with_only_staff_status_adds_a_user_but_no_superuser(page, site):
    page.goto("/signup/")
    staff = sign_up(page)
    site.manage("shell", "-c", f"User.objects.filter(username='{staff}').update(is_staff=True)")

    page.goto("/admin/")
    page.locator(".model-user .addlink").click()
    for name, text in (("username", f"by-{staff}"), ("password1", PASSWORD), ("password2", PASSWORD)):
        page.locator(f"[name={name}]").fill(text)
    press_twice(page, "Save")

    expect(page.get_by_text("was added successfully")).to_be_visible()
    expect(page.get_by_label("API rate")).to_be_editable()
    expect(page.get_by_role("checkbox")).to_have_count(1)
    follow(page, "Change password")
    expect(page.get_by_label("Current password")).to_be_visible()
