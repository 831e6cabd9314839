"""A saved game in a few words."""

from typing import NamedTuple

from companion.i18n import Message, Refusal, Text, say, say_n, spelt
from companion.people import spoken_names
from companion.store.game_rows import SavedGame
from companion.store.games import SavedGames
from ui.touch import theme
from ui.touch.games import game_ui_of
from ui.touch.theme import Colour

_LONGEST_TITLE = 40


class Description(NamedTuple):
    title: str
    summary: Text
    """Where it stands, or how it is damaged."""
    colour: Colour
    emblem: str | None = None


def describe(games: SavedGames, game: SavedGame) -> Description:
    try:
        setup = game.setup()
        state = games.step(game.id, setup, game.cursor).state
    except Refusal as refusal:
        return Description(game.id, refusal.reason, theme.RED)
    game_ui = game_ui_of(setup.rules.id, setup.rules.file)
    players: Text = ", ".join(setup.players)
    if len(f"{game_ui.title}{players}") > _LONGEST_TITLE:
        players = say_n("{n} player", "{n} players", len(setup.players))
    summary = spelt(setup.rules.summary(state), spoken_names(game.people))
    return Description(f"{game_ui.title} · {players}", summary, game_ui.colour, game_ui.emblem)


def when(game: SavedGame) -> Message:
    day = game.started.astimezone()
    month, date, time = (f"{day:{part}}" for part in ("%m", "%d", "%H:%M"))
    return say("{year}-{month}-{day} {time}", year=day.year, month=month, day=date, time=time)


def length(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if seconds < 60:
        return f"{round(seconds)} s"
    return f"{hours} h {minutes:02}" if hours else f"{minutes} min"
