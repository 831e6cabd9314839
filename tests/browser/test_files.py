"""The page of files, in a real browser."""

import json

from companion.cards import practice
from companion.cards.pictures import to_jpeg
from tests.ui.phones.test_transfers import ROOT


def allow(browser, player):
    browser.site.until(player.shell.phones.desk.questions.waiting)
    player.wait(1)
    player.tap("Allow")


def choose(page, kind, files):
    row = page.do(lambda tab: tab.get_by_role("group", name=f"To the device, {kind}"))
    page.do(lambda _: row.locator("input").set_input_files(files))


def open_files(browser):
    page = browser.open()
    page.tap("Just watch")
    page.shows(".page")
    browser.site.until(lambda: page.do(lambda tab: tab.evaluate("localStorage.token")))
    page.do(lambda tab: tab.goto(f"{browser.site.address}/files"))
    return page


def test_a_record_is_sent_and_downloaded(browser, player):
    page, downloads = open_files(browser), []
    page.do(lambda tab: tab.on("download", lambda download: downloads.append(download)))
    choose(page, "A game’s record", ROOT / "examples/gang.jsonl")
    page.shows("output", "Allow it on the touchscreen")
    allow(browser, player)
    page.shows("output", "Done")
    row = page.do(lambda tab: tab.get_by_role("group", name="From the device, A game’s record"))
    page.do(lambda _: row.get_by_role("button").tap())
    allow(browser, player)
    page.shows("output", "It is downloading")
    browser.site.until(lambda: page.text() and downloads)
    with page.do(lambda _: downloads[0].path()).open() as record:
        assert json.loads(record.readline())["game"] == "gang"


def test_photos_are_named_before_they_are_taught(browser, player):
    page = open_files(browser)
    jpeg = to_jpeg(next(iter(practice.faces("traque"))).picture())
    choose(page, "Photos of cards", {"name": "IMG_1.JPG", "mimeType": "image/jpeg", "buffer": jpeg})
    page.do(lambda tab: tab.get_by_label("The card’s name").fill("<b>Écu"))
    page.do(lambda tab: tab.get_by_label("Photos of cards").select_option("gang"))
    page.tap("Send")
    allow(browser, player)
    page.shows("output", "1 new picture")
    assert [name for _, name in player.shell.store.cards.digests("gang")] == ["<b>Écu"]


def test_game_files_go_by_their_titles(browser):
    page = open_files(browser)
    page.shows("select", "Darts 501")
    page.lacks("option", "skull-king")
