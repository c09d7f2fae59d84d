import pytest


@pytest.fixture
def visit(browser, tmp_path):
    """Opens some HTML as a file. The test fails if the page reports an error, opens an alert or fetches anything."""
    troubles, tabs = [], []

    def visit(html, anchor="", **options):
        (file := tmp_path / f"{len(tabs)}.html").write_text(html, encoding="utf-8")
        tabs.append(tab := browser.new_page(**options))
        for event in ("pageerror", "console", "dialog"):
            tab.on(event, lambda trouble: troubles.append(trouble))
        tab.on("request", lambda request: request.url.startswith(file.as_uri()) or troubles.append(request.url))
        tab.goto(file.as_uri() + anchor)
        return tab

    yield visit
    for tab in tabs:
        tab.close()
    assert not troubles
