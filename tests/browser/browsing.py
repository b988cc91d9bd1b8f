"""Opening pages in Chromium, and the checks that every page must pass."""

import shutil
from collections import Counter

from axe_playwright_python.sync_playwright import Axe

PATIENCE_MS = 60_000
SCREENS = {
    "phone": {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
NARROWEST = 320


def chromium_path():
    # The headless shell draws pages as Chromium does, and opens a profile in a fraction of the time.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path())


class Visits:
    """Browser profiles on one site, and the errors in their consoles."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.contexts, self.errors = [], []

    def open(self, screen, **options):
        context = self.browser.new_context(**{"base_url": self.url, **SCREENS[screen], **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.on("weberror", lambda event: self.errors.append(str(event.error)))
        self.contexts.append(context)
        return context.new_page()

    def forgive(self, *causes):
        """Chromium logs failures that a test asked for too. A number is an error page's status."""
        texts = [f"status of {cause}" if isinstance(cause, int) else cause for cause in causes]
        self.errors[:] = [error for error in self.errors if not any(text in error for text in texts)]

    def close(self):
        for context in self.contexts:
            context.close()


def check_page(page):
    """Nothing scrolls sideways, down to 320 px, and axe finds nothing serious in either theme."""
    page.wait_for_load_state()
    size = page.viewport_size
    for width in (NARROWEST, size["width"]):
        page.set_viewport_size(size | {"width": width})
        assert page.evaluate("document.documentElement.scrollWidth") <= width, f"{page.url} scrolls sideways"
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    # Only contrast depends on the theme.
    for theme, rules in (("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")  # scripts hear of it then
        options = {"resultTypes": ["violations"], **rules}
        violations = page.evaluate("options => axe.run(options).then(results => results.violations)", options)
        serious = {
            violation["id"]: [node["html"][:150] for node in violation["nodes"][:3]]
            for violation in violations
            if violation["impact"] in ("serious", "critical")
        }
        assert serious == {}, f"{page.url} in the {theme} theme: {serious}"


def compressed_weight(page, address):
    """The bytes that cross the network, headers included, for each file of a first visit."""
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(address, wait_until="networkidle")
    sizes = [(request.url, request.sizes()) for request in requests]
    weights = Counter()
    for url, size in sizes:
        weights[url] += size["responseHeadersSize"] + size["responseBodySize"]
    return weights
