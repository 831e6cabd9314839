"""Games played from phones, beside the touchscreen."""

import json
from functools import partial
from urllib.parse import unquote

from companion.games.le_traqueur.maze import Maze
from tests.support.browser import start
from tests.support.games import NAMES


def test_six_phones_write_their_heist_orders_at_once_and_in_secret(player, browser, played):
    start(player, "gang", NAMES)
    player.play(*[{"do": "next"}] * 7, {"do": "heist", "banks": [[2, 2, 1, 2, 1, 2]]})
    lea, sam, ines, noe, zoe, maxime = phones = browser.phones(NAMES)
    tv = browser.tv()
    for phone in phones:
        phone.shows(".turn", "Over to you")

    sam.tap("1 Sten", "Sten bullets, Noé +", "Sten bullets, Noé +")
    ines.tap("Colts", "Colts, Sam +")
    played(lambda: [lea.tap("Flee"), noe.tap("Stay, and hold fire"), ines.tap("Seal")], steps=3)
    tv.sees("3 of 6 orders are sealed")
    sam.shows(".blank", "2 of 5")  # What he was writing has outlasted three orders.
    order = played(lambda: sam.tap("Sten bullets, Noé +", "Colts, Léa +", "Seal"))
    assert order == {"do": "order", "seat": 1, "colts": [0], "stens": 1, "bullets": [3, 3, 3]}
    sam.shows(".secret", "Noé")
    sam.lacks(".turn")
    played(lambda: [zoe.tap("Flee"), maxime.tap("Stay, and hold fire")], steps=2)
    for page in (noe, tv):
        assert "at Noé" not in page.text()

    played(partial(player.tap, "primary"))
    tv.sees("at Noé")
    noe.shows(".prompt", "3 bullets")
    assert played(partial(noe.tap, "Dodge"))["do"] == "dodge"
    noe.shows(".prompt", "2 bullets")


def test_an_alliance_takes_two_phones(player, browser, played):
    start(player, "gang", NAMES[:4])
    lea, sam = browser.phones(NAMES[:2])
    played(partial(lea.tap, "Offer an alliance", "Sam"))
    sam.sees("Léa offers you an alliance")
    assert not player.state.allies_of(0)
    played(partial(sam.tap, "Sign"))
    assert list(player.state.allies_of(0)) == [1]
    lea.sees("ally of Sam")


def test_a_private_nuclear_war(player, browser, played, draws):
    start(player, "nuclear-war", NAMES[:2], private=True)
    lea, sam = browser.phones(NAMES[:2])
    tv = browser.tv()
    lea.type("50+13")
    played(partial(sam.tap, "4", "OK"))
    played(partial(lea.tap, "OK"))
    played(partial(player.tap, "primary"))
    lea.shows(".secret", "63 M")
    sam.shows(".secret", "4 M")

    played(partial(lea.tap, "Attack", "10 Mt"))
    sam.shows(".prompt", "Léa attacks you")
    sam.lacks("button", "Spin")
    played(partial(sam.tap, "Anti-P"))
    played(partial(sam.tap, "Next player"))
    played(partial(lea.tap, "Attack", "100 Mt"))
    played(partial(sam.tap, "Let it come"))
    lea.sees("Sam does not intercept.")

    draws.append(43)
    lea.tap("Spin")
    tv.shows(".needle.spinning")
    sam.shows(".needle.spinning")
    sam.shows(".secret", "4 M")  # The touchscreen's wheel is still turning.
    tv.lacks(".wheel figcaption b")
    player.wait(8)
    tv.shows(".wheel figcaption", "No fallout")
    sam.sees("Your final retaliation")
    assert ("63" in sam.text(), "63" in tv.text(), player.sees("63")) == (False, False, False)

    played(partial(sam.tap, "End the retaliation"))
    for page in (sam, tv):
        page.shows(".result", "Léa")
        page.shows(".player", "63")
    link = lea.do(lambda tab: tab.get_by_text("Log it in BG Stats").get_attribute("href"))
    logged = json.loads(unquote(link.partition("?data=")[2]))
    assert [each["name"] for each in logged["players"] if each["winner"]] == ["Léa"]


def test_a_traqueur_duel(player, browser, played):
    start(player, "le-traqueur", NAMES[:2])
    lea, sam = browser.phones(NAMES[:2])
    tv = browser.tv()
    lea.touch_grid((5.5, 5.5))
    lea.touch_grid((0, 0), (0, 6))
    lea.sees("No way leads from an entrance to the fugitive.")
    sam.touch_grid((1.5, 1.5))
    sam.touch_grid((1, 0.5))
    played(partial(sam.tap, "My maze is ready"))
    lea.reload()
    lea.sees("Barriers 6/30")
    lea.touch_grid((0, 5.5))
    lea.touch_grid((2, 3), (4, 3))
    played(partial(lea.tap, "My maze is ready"))
    assert player.state.mazes == (
        Maze("F6", ("A1", "B1", "C1", "C3-D3", "C4-D4", "D1", "E1")),
        Maze("B2", ("A1-A2",)),
    )

    for phone, square in ((lea, "A1"), (lea, "A2"), (sam, "A1"), (lea, "B1")):
        played(partial(phone.tap, square))
    assert [(each.at, each.barriers) for each in player.state.searches] == [
        ("B1", ("A1-A2",)),
        ("out", ("A1",)),
    ]
    sam.lacks(".target")
    sam.shows(".grid.own .detective")
    lea.shows(".grid.own .fugitive")
    lea.lacks(".grid.search .fugitive")
    tv.shows(".grid.search .detective")
    tv.lacks(".grid.own")
    played(partial(lea.tap, "B2"))
    tv.shows(".result h2", "Léa")
    tv.shows(".result p", "Victory!")
    tv.lacks(".result p", "Léa")
    tv.shows(".grid.own .fugitive")


def test_a_game_of_skyjo_with_everyone_in_their_own_column(player, browser, played):
    start(player, "skyjo", NAMES[:3])
    lea, sam, ines = browser.phones(NAMES[:3])
    tv = browser.tv()
    for cards, closer in ((("3+8", "40+12-2", "-4"), "Léa"), (("9", "50", "0"), "Inès")):
        for phone, typed in zip((lea, sam, ines), cards, strict=True):
            phone.type(typed)
        for phone in (sam, ines, lea):
            played(partial(phone.tap, "Enter"))
        played(partial(sam.tap, closer))
        played(partial(ines.tap, "Score it"))
    assert [each.tracks["score"] for each in player.view.players] == [31, 100, -4]
    tv.shows(".sheet td", "22×2")
    tv.shows(".sheet thead .total", "31100−4")
    sam.shows(".sheet .total .own", "100")
    sam.shows(".result", "Inès")


def test_a_phone_shows_each_of_ten_columns_once_and_its_own_first(player, browser):
    names = [f"Player {letter}" for letter in "ABCDEFGHIJ"]
    start(player, "rounds", names)
    phone = browser.phone(names[7])
    phone.shows(".sheet")
    shown = phone.do(lambda tab: tab.locator(".sheet bdi").all_text_contents())
    assert shown == [names[7], *names[:7], *names[8:]]


def test_only_counters_have_plus_and_minus_and_a_title_takes_a_tap(player, browser, played):
    start(player, "catan", NAMES[:3])
    lea = browser.phone("Léa")
    for score in (4, 2):
        played(partial(lea.tap, "Road"))
        assert player.view.players[0].tracks["score"] == score
    lea.shows("[aria-label='Cities +']")
    lea.lacks("[aria-label='Road +'], [aria-label='Score +']")
    lea.tap("Score 2")
    lea.shows(".panel .keypad")


def test_dice_are_held_between_rolls(player, browser, played, draws):
    start(player, "yams", NAMES[:2])
    lea = browser.phone("Léa")
    draws += [6, 1, 5, 1, 4, 1, 3, 1, 2, 1]
    played(partial(lea.tap, "Roll the dice"))
    roll = played(partial(lea.tap, "6", "5", "4", "Roll again"))
    assert roll["dice"] == [6, 3, 5, 2, 4]
    played(partial(lea.tap, "Large straight"))
    assert player.view.players[0].tracks["score"] == 40
    lea.lacks(".turn")
