import os
import re
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.journeys.steps import log_in
from tests.processes import PATIENCE, Server, run

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
BLOCKED = re.compile(r"Content Security Policy directive:? .(?!frame-ancestors)")

expect.set_options(timeout=PATIENCE * 400)


# Playwright's event loop runs in this thread for as long as it is open, which Django's ORM refuses.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
        try:
            browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        except Error:
            pytest.skip("No browser: install Chromium, or set CHROMIUM to its path.")
        yield browser
        browser.close()


@pytest.fixture
def variables():
    """The demo's environment."""
    return {}


@pytest.fixture(scope="session")
def loaded_demo(tmp_path_factory):
    """Copying it spares each journey the migrations."""
    home = tmp_path_factory.mktemp("demo")
    with Server("demo", "--no-history", MAKEGOOD_HOME=home):
        return home


@pytest.fixture
def demo(browser, loaded_demo, tmp_path, variables):
    shutil.copytree(loaded_demo, tmp_path, dirs_exist_ok=True)
    with Server("demo", "--no-history", MAKEGOOD_HOME=tmp_path, **variables) as server:
        yield server
    assert "Traceback" not in server.output
    assert run("audit", MAKEGOOD_HOME=tmp_path).returncode == 0


@pytest.fixture
def new_page(browser):
    contexts, errors = [], []

    def new_page(address="about:blank", **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 400)
        page.on("pageerror", errors.append)
        page.on("console", lambda said: BLOCKED.search(said.text) and errors.append(said.text))
        page.goto(address)
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def customer(demo, new_page):
    """The chat on the demo shop's page."""
    return new_page(demo.printed["Shop"]).frame_locator("iframe")


@pytest.fixture
def staff(demo, new_page):
    return log_in(new_page(demo.printed["Admin"]), demo.printed["Username"], demo.printed["Password"])
