"""The phones' pages and the TV's. A tour yields the name of each stop, and the page to look at."""

import json

from companion.cards import practice
from companion.cards.pictures import to_jpeg
from companion.i18n import say
from tests.gallery.starts import LONG_NAMES
from tests.support.browser import Browser, start
from tests.support.phones import Site
from ui.examples import example

NAMES = (
    *LONG_NAMES,
    "Charlotte-Amélie",
    "Pierre-Alexandre",
    "Marie-Antoinette",
    "Paul-Édouard",
)


class Evening:
    """One phone and a TV that read one language, beside a touchscreen that speaks English."""

    def __init__(self, player, language):
        self.player, self.language = player, language
        self.browser = Browser(Site.beside(player))

    def start(self, game, count, seat=0, **options):
        start(self.player, game, NAMES[:count], **options)
        self.phone = self.browser.phone(LONG_NAMES[seat], self.language)
        self.tv = self.browser.tv(self.language)

    def restart(self, game, count, **options):
        """Another game, into which the phone and the TV follow."""
        start(self.player, game, NAMES[:count], **options)
        self.play()

    def start_example(self, game, seat=0, **options):
        header, *lines = map(json.loads, example(game).read_text().splitlines())
        self.start(game, len(header["players"]), seat, **header["options"] | options)
        return lines

    def tap(self, *names):
        """On the phone, by their English names."""
        self.phone.tap(*(say(name).render(language=self.language) for name in names))

    def play(self, *lines):
        self.player.play(*lines)
        for page in (self.phone, self.tv):
            page.catch_up(self.player.screen.table.moment.revision)

    def both(self, name):
        self.play()
        yield name, self.phone
        yield f"{name}-tv", self.tv


def joining(evening):
    player, browser = evening.player, evening.browser
    evening.phone = page = browser.open(browser.site.address, evening.language)
    page.shows("input")
    yield "code", page
    tv = browser.tv(evening.language)
    tv.shows(".waiting")
    yield "waiting-tv", tv
    start(player, "gang", LONG_NAMES)
    browser.site.join(1)
    page.do(lambda tab: tab.goto(browser.site.link))
    page.shows(".seat.held")
    yield "seats", page
    page.tap(LONG_NAMES[1])
    page.shows(".waiting .badge")
    yield "asking", page
    evening.tap("Go back", LONG_NAMES[0], "Menu")
    yield "menu", page
    evening.tap("Close")
    player.shell.go_home()
    page.shows(".waiting")
    yield "waiting", page


def gang(evening):
    evening.start("gang", 6)
    amounts = enumerate(range(2_900_000, 10_000_000, 1_300_000))
    thunes = ({"do": "adjust", "seat": seat, "track": "thunes", "by": by} for seat, by in amounts)
    evening.play({"do": "first", "seat": 0}, *thunes, {"do": "next"})
    yield from evening.both("moving")
    evening.tap("Pay")
    yield "pay", evening.phone
    evening.tap(LONG_NAMES[1], "Other…")
    yield "amount", evening.phone
    evening.tap("Close")
    evening.play(*[{"do": "next"}] * 6, {"do": "heist", "banks": [[3, 2, 1, 2, 1, 1]]})
    evening.play({"do": "order", "seat": 1, "flees": True})
    evening.play({"do": "order", "seat": 2, "colts": [0]})
    yield from evening.both("orders")
    evening.phone.tap("1 Sten")
    evening.phone.do(lambda tab: tab.locator(".stepper button:last-child").last.tap())
    yield "sten", evening.phone
    evening.tap("Seal")
    evening.phone.shows(".secret")
    yield "sealed", evening.phone
    evening.play(*({"do": "order", "seat": seat} for seat in (3, 4, 5)), {"do": "reveal"})
    yield from evening.both("under-fire")


def nuclear_war(evening):
    evening.start("nuclear-war", 6, seat=1, private=True)
    evening.phone.type("25+6")
    yield "census", evening.phone
    evening.play(*({"do": "census", "seat": s, "millions": 31} for s in range(6)), {"do": "begin"})
    evening.play({"do": "attack", "target": 1, "carrier": "atlas", "warhead": 20})
    yield from evening.both("attacked")
    evening.play({"do": "spin", "roll": 42})
    yield from evening.both("impact")
    evening.tap("Attack")
    yield "attack", evening.phone


def le_traqueur(evening):
    lines = evening.start_example("le-traqueur")
    evening.phone.touch_grid((3.5, 2.5))
    evening.phone.touch_grid((2, 0), (2, 4), (5, 4))
    yield from evening.both("building")
    evening.play(*lines[:2])
    yield "entrances", evening.phone
    evening.play(*lines[2:-6])
    yield from evening.both("searching")
    evening.play(*lines[-6:])
    yield from evening.both("result")


def traque(evening):
    lines = evening.start_example("traque")
    evening.play(*lines[:6])
    yield from evening.both("exploring")
    evening.tap("4+", "3+")
    yield "targets", evening.phone
    evening.play(*lines[6:8])
    yield "fight", evening.phone
    evening.tap("Other counters")
    yield "counters", evening.phone
    evening.play(*lines[8:])
    yield "result", evening.phone


def la_traque(evening):
    lines = evening.start_example("la-traque")
    evening.play(*lines[:1], {"do": "adjust", "seat": 0, "track": "science", "by": 4})
    yield from evening.both("turn")
    evening.tap("Capture")
    yield "capture", evening.phone
    evening.tap("Close", "Objective")
    yield "objective", evening.phone
    evening.play(*lines[1:])
    yield from evening.both("result")


def free_table(evening):
    lines = evening.start_example("free-table", seat=1)
    evening.play(*lines[:8])
    yield from evening.both("spun")


def shelf(evening):
    evening.start("skyjo", 8)
    for turn in range(4):
        cards = ({"cards": (7 * seat + 11 * turn) % 23 - 2} for seat in range(8))
        entries = ({"do": "enter", "seat": seat, "values": each} for seat, each in enumerate(cards))
        evening.play(*entries, {"do": "round", "values": {"closer": turn}}, {"do": "next"})
    evening.phone.type("3+8")
    yield from evening.both("skyjo")
    evening.tap("Enter")
    evening.phone.lacks(".keypad")
    yield "entered", evening.phone
    evening.restart("wizard", 3, secret_bids=True)
    evening.phone.type("1")
    evening.tap("Seal")
    evening.phone.shows(".secret")
    yield from evening.both("bid")
    evening.restart("tarot", 5)
    evening.tap(NAMES[1])
    evening.phone.shows(".keypad")
    yield "tarot", evening.phone
    evening.restart("7-wonders", 7)
    evening.tap("7", "Next line", "8", "+", "9")
    yield from evening.both("7-wonders")
    evening.restart("yams", 4)
    evening.play({"do": "roll", "dice": [5, 2, 5, 6, 5]})
    evening.tap("5")
    yield from evening.both("yams")
    evening.restart("commander", 6)
    yield from evening.both("commander")
    evening.restart("catan", 6)
    yield from evening.both("catan")
    for name, count, lowest in (("five-columns", 5, -888), ("ten-columns", 10, -1200)):
        evening.restart("rounds", count)
        points = ({"points": lowest + 433 * seat} for seat in range(count))
        entries = ({"do": "enter", "seat": n, "values": each} for n, each in enumerate(points))
        evening.play(*entries, {"do": "next"})
        evening.phone.do(lambda tab: tab.locator(".sheets").scroll_into_view_if_needed())
        yield from evening.both(name)
    evening.restart("free-table", 10, counters=[{"name": "Points", "start": 100}])
    yield from evening.both("ten-players")


def files(evening):
    start(evening.player, "gang", LONG_NAMES)
    evening.phone = page = evening.browser.phone(LONG_NAMES[0], evening.language)
    page.do(lambda tab: tab.goto(f"{evening.browser.site.address}/files"))
    page.shows(".file")
    yield "files", page
    jpeg = to_jpeg(next(iter(practice.faces("traque"))).picture())
    photos = [{"name": f"IMG_{n}.JPG", "mimeType": "image/jpeg", "buffer": jpeg} for n in (1, 2)]
    page.do(lambda tab: tab.locator("input[multiple]").set_input_files(photos))
    page.shows("canvas")
    yield "photos", page
    evening.tap("Send")
    page.shows("output")
    yield "asking", page


_GAMES = (gang, nuclear_war, le_traqueur, traque, la_traque, free_table, shelf)
PAGE_TOURS = {f"page-{tour.__name__.replace('_', '-')}": tour for tour in (joining, *_GAMES, files)}


def visit(player, tour, language):
    evening = Evening(player, language)
    try:
        yield from PAGE_TOURS[tour](evening)
    finally:
        evening.browser.close()
