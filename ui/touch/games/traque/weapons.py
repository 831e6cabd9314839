"""The weapons that a player carries."""

from collections.abc import Callable
from functools import partial

from companion.games.traque import offers
from companion.games.traque.state import State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.sheets import TrackSheet
from ui.touch.games.traque.tiles import WeaponTile
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Row, grid
from ui.touch.kit.lettering import CAPTION


def suffix(game: LiveGame[State], seat: int) -> str:
    """Tells two players' controls apart, as the names of their tracks do."""
    return "" if game.state.solo else f" of {seat}"


def weapon_tiles(
    game: LiveGame[State],
    seat: int,
    pick: Callable[[int], object],
    chosen: int | None = None,
    room: int = 4,
) -> Element:
    """Past `room`, the last tile opens them all."""
    weapons = game.state.heroes[seat].weapons
    if not weapons:
        return Label(say("Only bare hands."), CAPTION)

    def tile(slot: int, do: Callable[[], object]) -> Element:
        return WeaponTile(slot, weapons[slot], do, suffix(game, seat), chosen=slot == chosen)

    def show_all() -> None:
        def rows() -> list[Element]:
            tiles = [tile(n, dialog.then_close(partial(pick, n))) for n in range(len(weapons))]
            return grid(tiles, 3, theme.BAR)

        dialog = Dialog(say("Weapons"), rows, breadth=740)
        game.open(dialog, seat)

    shown, more = list(range(len(weapons))), None
    if len(weapons) > room:
        shown = shown[: room - 1]
        shown[-1] = max(shown[-1], chosen or 0)
        more = Button(f"+{len(weapons) - len(shown)}", show_all, name="weapons").sized(theme.TARGET)
    return Row(*(tile(slot, partial(pick, slot)) for slot in shown), more, gap=4)


def open_weapon(game: LiveGame[State], seat: int, slot: int) -> None:
    menu = offers.upkeep(game.state.heroes[seat].weapons[slot], slot)
    game.open(TrackSheet(game, seat, menu, [f"loaded_{slot}", f"reloads_{slot}"]), seat)
