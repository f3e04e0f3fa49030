"""Real Chromium, and a person at the page."""

import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.micropython import ROOT, missing
from yardline._errors import UserError
from yardline._site.npm import Package, package_files

# So that the browser itself calls nobody.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
QUIET += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*"]
# Each new window would load two pages for its address bar, at a second of work. This list takes
# the place of Playwright's own, which the rest of it repeats.
_UNWANTED = """WebUIOmniboxPopup WebUIOmniboxAimPopup AimEnabled AvoidCorsURLLoaderRestartOnRedirect
AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable
HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
PreconnectToSearch ThirdPartyStoragePartitioning"""
LIGHT = ["--disable-features=" + ",".join(_UNWANTED.split())]
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
TOOLS = ROOT / ".tools"
AXE = Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def axe():
    """The source of the accessibility checker."""
    try:
        return package_files(AXE, ["axe.min.js"], TOOLS)[0].decode()
    except UserError as error:
        missing(error.message)


@pytest.fixture(scope="module")
def browser():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(
                executable_path=next(filter(None, found), None), args=QUIET + LIGHT
            )
        except Error as error:
            missing(f"no Chromium: {error}")
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens a page, and fails the test if it throws or asks anything of any address but `feed`.

    The page is in a new browser profile, unless it is to be `beside` another page. It shows
    the face that it would, unless the `keypad` is asked for.
    """
    contexts, faults = [], []

    def visit(url, beside=None, script="", keypad=False, feed=None, **options):
        if not beside:
            contexts.append(browser.new_context(**options))
        page = (beside.context if beside else contexts[-1]).new_page()
        allowed = (url.rpartition("/")[0], feed or url)
        page.on("pageerror", faults.append)
        page.on("request", lambda asked: asked.url.startswith(allowed) or faults.append(asked.url))
        if script:
            page.add_init_script(script)
        page.goto(url)
        expect(page.locator("#screen div")).not_to_have_count(0)
        if keypad:
            show_keypad(page)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults, faults


def rows(page):
    """The display's eight rows; one that a double-size row covers is empty."""
    return page.evaluate(
        """() => [...document.querySelectorAll("#screen div")].flatMap(
            (row) => (row.className ? [row.textContent, ""] : [row.textContent]))"""
    )


def show_keypad(page):
    page.evaluate(
        "document.body.dataset.face == 'keypad' || document.getElementById('change-face').click()"
    )


def click(page, script):
    show_keypad(page)
    for name in script.split():
        page.click(f'[data-key="{name}"]')


def click_quickly(page, script):
    """Clicks from inside the page, all in one burst, and gives the rows that then have text."""
    show_keypad(page)
    return page.evaluate(
        """(names) => {
          for (const name of names) document.querySelector(`[data-key="${name}"]`).click();
          const rows = [...document.querySelectorAll("#screen div")];
          return rows.map((row) => row.textContent).filter(Boolean);
        }""",
        script.split(),
    )
