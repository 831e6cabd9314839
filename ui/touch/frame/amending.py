"""Putting a line of the log right: what was wrong, and then what the tracks would become."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.actions import Action, Adjust, Amend
from companion.engine.amend import Obstacle
from companion.engine.edits import Edit, edits
from companion.engine.log import Entry
from companion.engine.script import played
from companion.engine.step import write_action
from companion.i18n import Message, Refusal, number_text, say
from ui.touch import theme
from ui.touch.frame.choices import seat_buttons
from ui.touch.frame.corrections import Corrections
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, name_of, primary
from ui.touch.kit.dialog import Dialog, Pager, Question
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, HEADING, PLAIN
from ui.touch.kit.numberpad import NumberPad
from ui.touch.kit.seats import seat_heading

_MOST_CHANGES = 8

_AMOUNTS_A_PAGE = 14


class WhatIsWrong(Dialog):
    breadth = 784

    def __init__(self, game: LiveGame[Any], entry: Entry[Any]) -> None:
        super().__init__(game.spell(entry.lines[0]))
        assert entry.played is not None
        self._game, self._played, self._through = game, entry.played, entry.through
        action = entry.played.action
        actor = Edit(say("Played by"), action.seat, None, lambda seat: replace(action, seat=seat))
        rules = game.table.setup.rules
        is_sealed = action.is_secret or action.tells_secrets or rules.is_private(game.state, action)
        changes = [] if is_sealed else [actor, *map(self._in_its_unit, edits(action))]
        self._is_blind = any(rules.private_tracks(game.state))
        """Trying a change out would show whether a private track could have borne it."""
        self._whose = [each for each in changes if each.choices is None]
        amounts = [each for each in changes if each.choices is not None and self._applies(each)]
        self._amounts = Pager(lambda count: amounts[:count], _AMOUNTS_A_PAGE, self.refresh)

    def title_row(self) -> Sequence[Child]:
        return [*super().title_row(), *self._amounts.arrows()]

    def rows(self) -> Sequence[Child]:
        values = [self._value(each) for each in self._amounts.items()]
        strike = Button(say("Strike it out"), self._strike_out, style=BOLD.inked(theme.RED))
        columns = len(values) + 1 if len(values) < 4 else 3
        return [*map(self._seats, self._whose), *grid([*values, strike], columns, theme.BAR)]

    def _in_its_unit(self, edit: Edit) -> Edit:
        """A correction is read and typed as its track is."""
        action = self._played.action
        if not isinstance(action, Adjust):
            return edit
        scales = {track.name: track.scale for track in self._game.tracks()}
        return edit._replace(scale=scales.get(action.track, 1))

    def _seats(self, edit: Edit) -> Child:
        """The player as it stands, among those who would make it another step."""
        others = [
            badge.seat
            for badge in self._game.badges
            if badge.seat != edit.value and self._differs(edit.change(badge.seat))
        ]
        if not others:
            return None
        name = name_of(edit.label).lower()
        seats = sorted({edit.value, *others})
        buttons = seat_buttons(self._game, partial(self._change, edit), seats, edit.value, name)
        row = Row(Label(edit.label, HEADING).sized(84), Column(*buttons, gap=4))
        return Panel(row, outline=theme.palette.raised, padding=6)

    def _applies(self, edit: Edit) -> bool:
        """Unless it was left empty and could not have been filled, as another faction's marker."""
        first_tries = edit.choices if isinstance(edit.choices, Mapping) else (1,)
        return bool(edit.value) or any(self._differs(edit.change(each)) for each in first_tries)

    def _differs(self, action: Action) -> bool:
        before, _, step = self._played
        try:
            other = played(self._game.table.setup, before, step.number, action).step
        except Refusal:
            return False
        return (other.state, other.log) != (step.state, step.log)

    def _value(self, edit: Edit) -> Element:
        shown = (
            edit.choices.get(edit.value, "–")
            if isinstance(edit.choices, Mapping)
            else number_text(edit.value, edit.scale)
        )
        label = self._game.spell(edit.label)
        return Button(shown, partial(self._ask, edit), name=name_of(edit.label), note=label)

    def _ask(self, edit: Edit) -> None:
        title, choices, change = (
            self._game.spell(edit.label),
            edit.choices,
            partial(self._change, edit),
        )
        if isinstance(choices, range):
            dialog: Dialog = NumberPad(
                say("{what}, instead of {n}", what=title, n=number_text(edit.value, edit.scale)),
                change,
                self._game.colour,
                scale=edit.scale,
                least=choices[0],
                most=choices[-1],
            )
        else:
            others = {value: text for value, text in (choices or {}).items() if value != edit.value}

            def rows() -> list[Element]:
                buttons = [
                    Button(text, dialog.then_close(partial(change, value)))
                    for value, text in others.items()
                ]
                return grid(buttons, min(3, len(buttons)), theme.TILE)

            dialog = Dialog(title, rows)
        self.open_over(dialog)

    def _change(self, edit: Edit, value: object) -> None:
        if value != edit.value:
            line = write_action(edit.change(value))
            self._propose(Amend(self._played.step.number, line, through=self._through))

    def _strike_out(self) -> None:
        """Alone if that can be, or else with the rest of its attack or its fight."""
        table, number = self._game.table, self._played.step.number
        amend = Amend(number, None, through=self._through)
        if self._is_blind or not self._is_possible(amend):
            first, last = table.whole_event(number)
            amend = Amend(first, None, through=last) if first < last else amend
        self._propose(amend)

    def _is_possible(self, amend: Amend) -> bool:
        try:
            self._game.table.preview(amend)
        except Refusal:
            return False
        return True

    def _propose(self, amend: Amend) -> None:
        if self._is_blind:
            self.open_over(_unseen(self._game, amend))
            return
        try:
            self.open_over(Outcome(self._game, amend))
        except Obstacle as obstacle:
            self.open_over(_InTheWay(self._game, obstacle.reason, replace(amend, drop=True)))
        except Refusal as refusal:
            self.open_over(_InTheWay(self._game, refusal.reason, None))


def _unseen(game: LiveGame[Any], amend: Amend) -> Dialog:
    text = say(
        "Some totals are private, so the outcome cannot be shown first. Any later step that could "
        "then not have been played is dropped. Undo takes it all back."
    )
    play = game.plays(replace(amend, drop=True))
    return Question(say("Change this step?"), text, say("Put it right"), play, game.colour)


class Outcome(Dialog):
    breadth = 740

    def __init__(self, game: LiveGame[Any], amend: Amend) -> None:
        super().__init__(say("The game would become"))
        self._game, self._amend, self._step = game, amend, game.table.preview(amend)

    def rows(self) -> Sequence[Child]:
        game, changes = self._game, list(self._changes())
        lines = [Label(game.spell(line), PLAIN.left) for line in self._step.log]
        none = None if changes else Label(say("No track changes."), BOLD.font_size(theme.READABLE))
        more = len(changes) - _MOST_CHANGES
        return [
            *lines,
            *grid(changes[:_MOST_CHANGES], 2, gap=24),
            Label(say("and {n} more", n=more), CAPTION) if more > 0 else none,
            self._ending(),
            Row(
                Button(say("Leave it as it is"), self.close),
                primary(say("Put it right"), game.plays(self._amend), game.colour),
            ).sized(theme.BAR),
        ]

    def _changes(self) -> Iterator[Element]:
        game = self._game
        now = {(track.name, track.seat): track.value for track in game.tracks()}
        for track in sorted(game.table.setup.rules.tracks(self._step.state), key=lambda t: t.minor):
            if (old := now.get((track.name, track.seat), track.value)) != track.value:
                whose = None if track.seat is None else game.badges[track.seat]
                was, will_be = (number_text(each, track.scale) for each in (old, track.value))
                change = say("{track} from {old} to {new}", track=track.label, old=was, new=will_be)
                label = Label(change, BOLD.font_size(theme.READABLE).left)
                yield Column(seat_heading(whose) if whose else None, label, gap=0)

    def _ending(self) -> Child:
        game, rules = self._game, self._game.table.setup.rules
        if rules.standing(self._step.state).over:
            text = game.spell(rules.summary(self._step.state))
        elif game.moment.view.over:
            text = str(say("The game would go on."))
        else:
            return None
        return Label(text, BOLD.font_size(theme.READABLE).inked(theme.AMBER))


class _InTheWay(Dialog):
    breadth = 700

    def __init__(self, game: LiveGame[Any], reason: Message, dropping: Amend | None) -> None:
        super().__init__(say("It cannot be changed as it is"))
        self._game, self._reason, self._dropping = game, reason, dropping

    def rows(self) -> Sequence[Child]:
        game, ways = self._game, []
        if dropping := self._dropping:
            drop = self.then_close(lambda: self.open_over(Outcome(game, dropping)))
            ways.append(Button(say("Drop the steps from there on"), drop))
        if game.tracks() and not game.moment.view.over:
            ways.append(Button(say("Correct a track instead"), self._correct))
        reason = Label(game.spell(self._reason), PLAIN.font_size(theme.READABLE).left)
        return [reason, Row(*ways or [Button(say("OK"), self.close)]).sized(theme.BAR)]

    def _correct(self) -> None:
        self._game.stage.close_dialogs()
        self._game.open(Corrections(self._game))
