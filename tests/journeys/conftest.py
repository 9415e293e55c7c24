import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.processes import PATIENCE, Server, run

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]

expect.set_options(timeout=PATIENCE * 500)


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
def demo(browser, tmp_path):
    with Server("demo", MAKEGOOD_HOME=tmp_path) as server:
        yield server
    assert "Traceback" not in server.output
    assert run("audit", MAKEGOOD_HOME=tmp_path).returncode == 0


@pytest.fixture
def new_page(browser):
    contexts, errors = [], []

    def new_page(address):
        contexts.append(browser.new_context())
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.goto(address)
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def customer(demo, new_page):
    return new_page(demo.printed["Shop"])


@pytest.fixture
def staff(demo, new_page):
    page = new_page(demo.printed["Admin"])
    page.get_by_label("Username").fill(demo.printed["Username"])
    page.locator("[name=password]").fill(demo.printed["Password"])
    page.get_by_role("button", name="Log in").click()
    return page
