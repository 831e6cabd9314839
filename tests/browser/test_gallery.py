from pathlib import Path

import pytest

from tests.gallery.pages import PAGE_TOURS, visit

AUDIT = Path(__file__).with_name("audit.js").read_text()
SMALL_PHONE = {"width": 340, "height": 600}


def faults(tab):
    size, found = tab.viewport_size, tab.evaluate(AUDIT)
    if "/tv" not in tab.url:
        tab.set_viewport_size(SMALL_PHONE)
        found += [f"{fault}, on a small phone" for fault in tab.evaluate(AUDIT)]
        tab.set_viewport_size(size)
    return found


@pytest.mark.parametrize("tour", PAGE_TOURS)
def test_every_page_is_whole_and_readable_in_french_which_is_the_longer(player, tour):
    found = [
        f"{name}: {fault}" for name, page in visit(player, tour, "fr") for fault in page.do(faults)
    ]
    assert not found, "\n".join(found)


def test_the_audit_notices_each_kind_of_fault(browser):
    page = browser.open()
    page.shows("h1")
    spoil = """() => {
        document.querySelector("h1").style.cssText = "font-size: 9px; color: #333";
        document.querySelector("h1").textContent = "1234567890".repeat(9);
        document.querySelector("p").style.cssText = "white-space: nowrap";
        document.querySelector("button").style.cssText = "min-height: 0; height: 20px";
    }"""
    page.do(lambda tab: tab.evaluate(spoil))
    found = " ".join(page.do(faults))
    kinds = "small text", "weak contrast", "broken number", "cut off", "small target", "too wide"
    for kind in kinds:
        assert kind in found
