from playwright.sync_api import expect

from tests.browser.browsing import NARROWEST, SCREENS


def test_the_reference_fits_the_screen_with_each_call_open_and_one_answered(visits):
    page = visits.open("phone", viewport=SCREENS["phone"]["viewport"] | {"width": NARROWEST})
    page.goto("/api/v1/docs/")
    expect(page.locator(".opblock").first).to_be_visible()
    # One at a time, since Swagger UI draws all that are open again at each change.
    for call in page.locator(".opblock-summary-control").all():
        call.dispatch_event("click")
        page.wait_for_selector(".opblock .execute")
        assert page.evaluate("document.documentElement.scrollWidth") <= NARROWEST, call.text_content()
        call.dispatch_event("click")
        page.wait_for_selector(".opblock .execute", state="detached")

    page.get_by_text("Solve a puzzle now").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("answers")
    assert page.evaluate("document.documentElement.scrollWidth") <= NARROWEST
