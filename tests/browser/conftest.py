from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.running import Server, chromium_path, lacking
from tests.browser.trouble import watch_for_jargon

HOW_TO_GET_ONE = (
    "No Chromium found. Install one with `.uv/bin/uv run playwright install chromium` "
    "or your package manager, or set ILLUSIONS_CHROMIUM to its path."
)
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = chromium_path(playwright)
        if path is None:
            lacking(HOW_TO_GET_ONE)
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def server(browser, home):
    with Server() as server:
        yield server
        assert "Traceback" not in server.log.read_text()


@pytest.fixture
def page(browser, request):
    """A laptop's page. The test fails on a console error or a request beyond this machine."""
    options = getattr(request, "param", {})
    context = browser.new_context(viewport={"width": 1366, "height": 768}, **options)
    context.set_default_timeout(60_000)
    page = context.new_page()
    page.errors, outside = [], []
    # Every action and expectation waits for the live page. test_preview.py looks at this one.
    page.add_locator_handler(page.locator("#preview"), lambda: None)

    def requested(request):
        if request.url.startswith("http") and urlsplit(request.url).hostname != "127.0.0.1":
            outside.append(request.url)

    page.on("request", requested)
    page.on("console", lambda line: line.type == "error" and page.errors.append(line.text))
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    yield page
    errors = list(page.errors)
    context.close()
    assert outside == []
    assert errors == []


@pytest.fixture
def troubled(page):
    """A page whose requests may fail, but which must never show Jupyter's own error text."""
    seen = watch_for_jargon(page)
    yield page
    page.goto("about:blank")
    page.errors.clear()
    assert seen == []
