"""A player's inventory: a tile for each thing and, behind it, what one more tap does to it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.engine.offers import Menu
from companion.games.traque import offers
from companion.games.traque.rolls import check_settled
from companion.games.traque.state import State
from ui.touch import theme
from ui.touch.frame.choices import choice_button
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque import icons
from ui.touch.games.traque.armoury import Armoury
from ui.touch.games.traque.sheets import TrackSheet
from ui.touch.games.traque.tiles import BRASS, TokenTile
from ui.touch.games.traque.weapons import open_weapon, suffix, weapon_tiles
from ui.touch.kit.layout import Element, Row
from ui.touch.theme import Colour

TOKEN_WIDTH = 54


class Pocket(NamedTuple):
    symbol: str
    colour: Colour
    menu: Menu
    tracks: Sequence[str]


_HOSTAGES = ("hostages", "used_hostages")
POCKET_TILES = {
    "grenades": Pocket("traque/grenade", theme.GREEN, offers.GRENADES, ["grenades"]),
    "keys": Pocket(icons.KEY, BRASS, offers.KEYS, ["keys"]),
    "hostages": Pocket(icons.HOSTAGE, theme.PINK, offers.RESCUES, _HOSTAGES),
    "used_hostages": Pocket(icons.USED_HOSTAGE, theme.PINK, offers.RESCUES, _HOSTAGES),
    "recovers": Pocket("traque/recover", theme.YELLOW, offers.RECOVERS, ["recovers"]),
}


def inventory(game: LiveGame[State], seat: int) -> Element:
    def take_weapon() -> None:
        check_settled(game.state)
        game.open(Armoury(game, seat), seat)

    take = TokenTile(f"new weapon{suffix(game, seat)}", icons.PISTOL, theme.BLUE, "+", take_weapon)
    weapons = weapon_tiles(game, seat, partial(open_weapon, game, seat))
    return Row(weapons, take.sized(TOKEN_WIDTH), *pockets(game, seat, list(POCKET_TILES)), gap=4)


def give_button(game: LiveGame[State], seat: int) -> Element:
    return choice_button(game, offers.giving(game.state, seat), seat=seat, name=f"Give of {seat}")


def whole_inventory(game: LiveGame[State], seat: int) -> Element:
    """For a dialog, while a fight has put some of it out of reach."""
    give = None if game.state.solo else give_button(game, seat).sized(90)
    return Row(inventory(game, seat), give).sized(theme.BAR)


def pockets(game: LiveGame[State], seat: int, names: Sequence[str]) -> list[Element]:
    def tile(name: str) -> Element:
        symbol, colour, menu, tracks = POCKET_TILES[name]
        if menu is offers.RECOVERS:
            menu = offers.recovering(game.state, seat)
        count = str(getattr(game.state.heroes[seat], name))
        return TokenTile(
            name + suffix(game, seat),
            symbol,
            colour,
            count,
            lambda: game.open(TrackSheet(game, seat, menu, tracks), seat),
        )

    return [tile(name).sized(TOKEN_WIDTH) for name in names]
