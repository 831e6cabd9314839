"""A game of live counters: players on the left; the timer, shared counters and tools beside."""

from collections.abc import Sequence
from functools import partial

from companion.engine.chance import DrawLots
from companion.engine.offers import Offer
from companion.games.shelf.actions import GoOut
from companion.games.shelf.offers import next_turn
from companion.i18n import Text, number_text, say
from ui.touch import theme
from ui.touch.frame.board import Command
from ui.touch.games.shelf import look, tiles
from ui.touch.games.shelf.board import ShelfBoard
from ui.touch.games.shelf.counters import Faces, player_rows, shared_cards, shared_tiles
from ui.touch.games.shelf.faces import faces_of
from ui.touch.kit.controls import Button, Do, name_of
from ui.touch.kit.dialog import Question
from ui.touch.kit.hourglass import Timer, timer_colour, timer_hint
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import CAPTION, ICON

_WIDTH, _NARROW, _WIDE = 768, 110, 276
_BAR, _DEEP_BAR = 100, 250
_MOST_ROWS = 6


class CountersBoard(ShelfBoard):
    def build(self) -> Element:
        game, faces = self.game, faces_of(self.game, self.file)
        if game.is_flat:
            return tiles.round_the_table(game, faces, self._shared_bar(faces))
        has_a_large_one = tiles.has_a_main_one(faces[0]) and faces[0][0].kind == "number"
        if len(game.names) > _MOST_ROWS or has_a_large_one:
            return tiles.in_two_rows(game, faces, self._shared_bar(faces))
        return self._rows(faces)

    def primary(self) -> Command | Offer:
        state = self.game.state
        if not state.is_in_play:
            return self.ending()
        has_a_goal = self.file.win or self.dice
        return next_turn(self.file, state) or (
            Command(say("Dice"), self.open_dice) if has_a_goal else self.ending()
        )

    def secondary(self) -> Command | None:
        state = self.game.state
        beaten = [seat for seat in state.beaten if seat in state.alive]
        return Command(say("Out?"), partial(self._confirm_out, beaten[0])) if beaten else None

    def menu(self) -> Sequence[Element]:
        concede = partial(self.ask_who, say("Who is out?"), lambda seat: GoOut(seat=seat))
        can_be_out = self.game.state.terms.wins == "last"
        return [*super().menu(), *([Button(say("Who is out?"), concede)] if can_be_out else [])]

    def result(self) -> Element:
        faces = faces_of(self.game, self.file)
        shown = 1 if tiles.has_a_main_one(faces[0]) else None
        shared = ", ".join(f"{face.label} {number_text(face.track.value)}" for face in faces[None])
        won = str(say("Victory!")) if self.game.state.winners else ""
        return self.ranking(
            "\n".join(filter(None, (won, shared))),
            lambda seat: "\u00a0·\u00a0".join(
                number_text(f.track.value) for f in faces[seat][:shown]
            ),
            " · ".join(str(face.label) for face in faces[0][:shown]),
        )

    def _is_furnished(self, faces: Faces) -> bool:
        """There is more to show than the players' own counters."""
        return bool(self.game.state.terms.seconds or faces[None])

    def _shared_bar(self, faces: Faces) -> Element:
        """It takes the depth that the players do not need for counters of their own."""
        game, gap = self.game, tiles.GAP
        if tiles.has_a_main_one(faces[0]) and not self._is_furnished(faces):
            return Element().sized(1)  # The tools are in the menu.
        dice, *others = self._buttons()
        if not self._is_furnished(faces):
            return game.facing(game.turn, Row(dice, *others, gap=gap).sized(theme.TARGET))
        roomy = not faces[0]
        shared = shared_tiles(game, faces[None], roomy=roomy)
        if roomy and len(shared) > 2:
            shared = [Column(*grid(shared, 2, gap=gap), gap=gap).weighted(3)]
        corner = Column(dice, Row(*others, gap=gap) if others else None, gap=gap)
        bar = Row(self._timer(share=2.3), *shared, corner.sized(124), gap=gap)
        return game.facing(game.turn, bar.sized(_DEEP_BAR if roomy else _BAR))

    def _rows(self, faces: Faces) -> Element:
        furnished, own = self._is_furnished(faces), len(faces[0])
        if tiles.has_a_main_one(faces[0]) and not furnished:
            return player_rows(self.game, faces, _WIDTH)
        side = _NARROW if not furnished else _WIDE if own else _WIDTH - 220
        panels = [self._timer(share=1.5), *shared_cards(self.game, faces[None], roomy=not own)]
        buttons = self._buttons()
        right = (
            Column(*panels, Row(*buttons, gap=6).sized(theme.TARGET), gap=6)
            if furnished
            else Column(*buttons)
        )
        return Row(player_rows(self.game, faces, _WIDTH - side), right.sized(side))

    def _timer(self, share: float) -> Child:
        timer, seconds = self.game.table.timer, self.game.state.terms.seconds
        if not seconds:
            return None
        hint = Label(timer_hint(timer), CAPTION.inked(timer_colour(timer) or theme.MUTED)).fitted()
        face = Timer(timer, self.game.table.toggle_timer, seconds, hint)
        return Panel(face, outline=timer_colour(timer), padding=6).weighted(share)

    def _buttons(self) -> list[Element]:
        alive = self.game.state.alive
        buttons = [self._tool(say("Dice"), look.DICE, self.open_dice)]
        if self.file.spinner:
            buttons.append(self._tool(say("Spinner"), look.SPINNER, self.open_spinner))
        if len(alive) > 1:
            lots = self.game.plays(DrawLots(tuple(alive)))
            buttons.append(self._tool(say("Who?"), look.LOTS, lots))
        return buttons

    def _tool(self, text: Text, icon: str, do: Do) -> Element:
        style = ICON.font_size(theme.BANNER).inked(self.game.colour)
        button = Button(icon, do, name=name_of(text), note=text, style=style)
        button.note_style = CAPTION.inked(theme.INK)
        return button

    def _confirm_out(self, seat: int) -> None:
        game = self.game
        title = game.spell(say("Is {who} out?", who=seat))
        text = say("A counter says so. Play goes on if a card keeps them in.")
        question = Question(title, text, say("Yes, out"), game.plays(GoOut(seat=seat)), game.colour)
        game.open(question, seat)
