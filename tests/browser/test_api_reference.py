from playwright.sync_api import expect

from tests.browser.browsing import NARROWEST


def test_the_reference_fits_the_screen_with_every_call_open_and_one_answered(visits):
    page = visits.open("phone")
    page.goto("/api/v1/docs/")
    expect(page.locator(".opblock").first).to_be_visible()
    page.locator(".opblock-summary-control").evaluate_all("calls => calls.forEach(call => call.click())")
    expect(page.locator(".opblock .execute")).to_have_count(page.locator(".opblock").count())
    page.locator(".opblock", has_text="Solve a puzzle now").get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("answers")

    for width in (page.viewport_size["width"], NARROWEST):
        page.set_viewport_size(page.viewport_size | {"width": width})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
