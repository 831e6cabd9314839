"""A saved game in a few words."""

from companion.i18n import Message, Refusal, Text, say, say_n, spelt
from companion.store.games import SavedGame, SavedGames
from ui.touch import theme
from ui.touch.games import GAME_UIS
from ui.touch.theme import Colour

_LONGEST_TITLE = 40


def describe(games: SavedGames, game: SavedGame) -> tuple[str, Text, Colour]:
    """A title, a line on where it stands or how it is damaged, and a colour."""
    try:
        setup = game.setup()
        state = games.step(game.id, setup, game.cursor).state
    except Refusal as refusal:
        return game.id, refusal.reason, theme.RED
    game_ui = GAME_UIS[setup.rules.id]
    players: Text = ", ".join(setup.players)
    if len(f"{game_ui.title}{players}") > _LONGEST_TITLE:
        players = say_n("{n} player", "{n} players", len(setup.players))
    return (
        f"{game_ui.title} · {players}",
        spelt(setup.rules.summary(state), setup.players),
        game_ui.colour,
    )


def when(game: SavedGame) -> Message:
    day = game.started.astimezone()
    month, date, time = (f"{day:{part}}" for part in ("%m", "%d", "%H:%M"))
    return say("{year}-{month}-{day} {time}", year=day.year, month=month, day=date, time=time)


def length(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if seconds < 60:
        return f"{round(seconds)} s"
    return f"{hours} h {minutes:02}" if hours else f"{minutes} min"
