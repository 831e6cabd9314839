"""The end of a game of Traqué: how it ended and, for a victory, the score line by line."""

from companion.games.traque.score import Line, breakdown, score
from companion.games.traque.situation import ending, last_chance
from companion.games.traque.state import State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque import icons
from ui.touch.games.traque.tower import WIDTH, Tower
from ui.touch.kit.art import Art
from ui.touch.kit.labels import Banner, Heading, Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, NUMBER, PLAIN


def result(game: LiveGame[State]) -> Element:
    return _victory(game) if game.state.won else _defeat(game)


def _victory(game: LiveGame[State]) -> Element:
    state = game.state
    points = Column(
        Label(say("Victory!"), BOLD.font_size(theme.BANNER).inked(theme.GREEN)).fitted(),
        Label(str(score(state)), NUMBER.font_size(110)),
        Label(say("points"), CAPTION.font_size(theme.READABLE)).fitted(),
        gap=2,
    )
    names = Label(" · ".join(game.names), PLAIN.font_size(theme.READABLE)).fitted()
    banner = Panel(Row(Art("traque/rescue"), points), names, outline=theme.GREEN, padding=12)
    remark = "" if state.solo else say("unofficial for two players")
    lines = Panel(Heading(caps(say("Score")), remark), *map(_line, breakdown(state)), padding=12)
    ruling = last_chance(state, None)
    return Column(Row(banner, lines), Banner(ruling, icons.RULING) if ruling else None, gap=6)


def _line(line: Line) -> Element:
    return Row(
        Label(line.label, PLAIN.font_size(theme.READABLE).left),
        Label(f"{line.amount} × {line.each}", CAPTION.font_size(theme.READABLE).right).sized(76),
        Label(str(line.points), BOLD.font_size(theme.BANNER).right).sized(64),
    )


def _defeat(game: LiveGame[State]) -> Element:
    state = game.state
    left = say(
        "Health {health} · Time {time} · Hostages {hostages}",
        health=tuple(hero.health for hero in state.heroes),
        time=state.time,
        hostages=sum(hero.hostages + hero.used_hostages for hero in state.heroes),
    )
    verdict = Panel(
        Label(say("Defeat"), BOLD.font_size(60).inked(theme.RED)),
        Label(game.spell(ending(state)), PLAIN.font_size(theme.KEY)).fitted(),
        Label(left, CAPTION.font_size(theme.READABLE)).fitted(),
        outline=theme.RED,
        padding=14,
    )
    return Row(Tower(state, lambda: None).sized(WIDTH), verdict, gap=6)
