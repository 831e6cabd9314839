import re
from functools import partial

from companion.people import COLOURS
from tests.support.browser import start
from tests.support.games import NAMES
from ui.phones.routes import PAGE
from ui.phones.words import WORDS
from ui.touch import theme
from ui.touch.games import game_ui_of
from ui.touch.games.shelf import look

ODD_NAMES = ("<img src=x onerror=alert(1)>", "</bdi><b>{n}$&", "\u202eSam \"' &amp;")


def test_names_stay_text(player, browser, played):
    counter = "<i>a.b</i>"
    start(player, "free-table", ODD_NAMES, name="<h1>Game</h1>", counters=[{"name": counter}])
    phone, tv = browser.phone(ODD_NAMES[0]), browser.tv()
    played(partial(phone.tap, f"{counter} +"))
    played(partial(phone.tap, f"Over to {ODD_NAMES[1]}"))
    for page in (phone, tv):
        for name in ODD_NAMES:
            page.shows(".player", name)
        page.shows(".title", "<h1>Game</h1>")
        page.shows(".log", f"{ODD_NAMES[0]}: {counter} from 0 to 1")
        page.lacks("img[src=x], h1 h1, bdi *, h3 i, li i")


def test_each_phone_reads_its_own_language(player, browser):
    start(player, "gang", NAMES[:4])
    lea, sam = browser.phone("Léa", "fr-BE"), browser.phone("Sam", "de")
    lea.shows(".track", "Briques0,5")
    sam.shows(".track", "Bricks0.5")
    sam.tap("Menu", "Français")
    sam.shows(".track", "Briques0,5")
    sam.reload()
    sam.shows(".offer", "Payer")
    assert not player.sees("Briques")


def test_a_tv_is_given_the_code_by_hand_and_never_takes_a_phones_seat(player, browser):
    start(player, "nuclear-war", NAMES[:2], private=True, population=[63, 27])
    page = browser.open(f"{browser.site.address}/#WRONG")
    page.shows(".notice", "That is not the code on the touchscreen.")
    page.do(lambda tab: tab.locator("input").fill(browser.site.code.lower()))
    page.tap("Join", "Léa")
    page.shows(".secret", "63 M")
    page.do(lambda tab: tab.goto(f"{browser.site.address}/tv"))
    page.do(lambda tab: tab.locator("input").fill(browser.site.code))
    page.tap("Join")
    page.shows(".stage", "Sam")
    assert "63" not in page.text()
    page.do(lambda tab: tab.goto(browser.site.address))
    page.shows(".secret", "63 M")


def test_the_sand_runs_by_itself_and_stops_with_the_tables(player, browser):
    start(player, "gang", NAMES[:4])
    player.play({"do": "next"})
    player.wait(60, step=5)
    lea = browser.phone("Léa")
    lea.shows(".timer", re.compile("2:00|1:[45]"))
    lea.do(lambda tab: tab.clock.fast_forward(5000))
    lea.shows(".timer", re.compile("1:(5[0-5]|4)"))
    player.screen.table.toggle_timer()
    lea.shows(".timer", "2:00paused")


def test_a_number_out_of_range_says_so_and_a_dismissed_form_starts_afresh(player, browser):
    start(player, "gang", NAMES[:4])
    lea = browser.phone("Léa")
    lea.tap("Pay", "Sam", "Other…", "9")
    lea.sees("from 0.1 to 0.5")
    lea.shows("button:disabled", "Pay")
    lea.tap("Go back", "Other…")
    lea.shows(".entry", "0.1")
    lea.do(lambda tab: tab.go_back())
    lea.lacks(".panel")
    lea.shows(".bar", "Léa")


def test_the_page_weighs_under_150_kb_with_every_cover_and_asks_nobody_else(browser):
    tv, asked = browser.tv("fr"), set()
    tv.do(lambda tab: tab.on("request", lambda request: asked.add(request.url)))
    tv.reload()
    tv.shows(".covers")
    tv.do(lambda tab: tab.wait_for_function("[...document.images].every(each => each.complete)"))
    paths = {url.removeprefix(browser.site.address) for url in asked if "/api/stream" not in url}
    assert {"/tv", "/main.js", "/api/words?lang=fr", "/art/gang/cover.svg"} < paths
    assert all(path.startswith("/") for path in paths)
    sizes = (browser.site.request("GET", path).headers["Content-Length"] for path in paths)
    assert sum(map(int, sizes)) < 150_000


def test_the_page_asks_for_the_words_that_there_are():
    scripts = "".join(path.read_text() for path in PAGE.glob("*.js"))
    calls = "".join(re.findall(r"\bword\(([^,)]*)", scripts))
    assert set(re.findall(r'"(\w+)"', calls)) == set(WORDS)


def test_the_page_has_the_touchscreens_colours():
    sheet = (PAGE / "colours.css").read_text()

    def colours_in(selector):
        block = sheet.partition(selector)[2].partition("}")[0]
        return {name: theme.rgb(code) for name, code in re.findall(r"--(\w+): #(\w+)", block)}

    assert colours_in(":root").items() >= {name: theme.PAWNS[name] for name in COLOURS}.items()
    for game in ("traque", "la-traque", "gang", "nuclear-war", "le-traqueur"):
        ui = game_ui_of(game)
        assert colours_in(f'[data-game="{game}"]') == ui.palette._asdict() | {"accent": ui.colour}
    assert colours_in('[data-game="shelf"]') == look.PALETTE._asdict() | {"accent": look.COLOUR}
    for name in look.COLOURS.keys() - {"pink"}:
        assert colours_in(f'[data-colour="{name}"]') == {"accent": look.COLOURS[name]}


def test_a_gangs_page_keeps_to_the_moment_and_its_order_has_no_telling_size(player, browser):
    start(player, "gang", NAMES[:4])
    lea, sam = browser.phones(NAMES[:2])
    player.play({"do": "first", "seat": 0}, {"do": "next"})
    lea.shows(".prompt", "12 points left")
    player.play(*[{"do": "next"}] * 4, {"do": "heist", "banks": [[2, 2, 0, 0]]})
    player.play({"do": "order", "seat": 0, "flees": True}, {"do": "order", "seat": 1, "colts": [0]})
    lea.shows(".secret", "Flee")
    sam.shows(".secret", "Colt")
    boxes = [page.do(lambda tab: tab.locator(".secret").bounding_box()) for page in (lea, sam)]
    assert boxes[0] == boxes[1]
    assert "Movement points" not in lea.text()
    player.play({"do": "reveal"})
    lea.shows(".open", "Your answerDodgeTake the bulletFlee anyway")


def test_a_round_of_traque_is_offered_once(player, browser):
    start(player, "traque", NAMES[:1])
    phone = browser.phone("Léa")
    player.play({"do": "fight", "targets": [4]})
    phone.shows(".dock", "Fire")
    shots = re.findall(r"Fire \d", phone.text())
    assert len(shots) == len(set(shots))
    phone.shows(".dock", "Pistol")


def test_the_end_of_the_world_is_red(player, browser):
    start(player, "nuclear-war", NAMES[:2], population=[63, 27])
    tv = browser.tv()
    player.play({"do": "attack", "target": 1, "carrier": "saturn", "warhead": 100})
    tv.shows(".wedge[style*='--red']", "The end")
    assert tv.do(lambda tab: tab.locator(".wedge[style*='--red']").count()) == 1


def test_la_traques_deal_is_told_once(player, browser):
    start(player, "la-traque", NAMES[:3])
    tv = browser.tv()
    player.play({"do": "first", "seat": 1})
    tv.shows(".situation", "Sam starts. Each draws 1 clue")
    tv.lacks(".situation", "Léa: 1 clue")


def test_a_total_is_written_as_on_the_sheet(player, browser):
    start(player, "rounds", NAMES[:2])
    pages = browser.phones(NAMES[:2])
    points = enumerate((-1200, 12_000))
    player.play(*({"do": "enter", "seat": n, "values": {"points": each}} for n, each in points))
    player.play({"do": "next"})
    for page, total in zip(pages, ("−1200", "12,000"), strict=True):
        page.shows(".own-total", total)
        page.shows(".sheets", total)
