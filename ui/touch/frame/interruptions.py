"""A step from a phone lands while dialogs are open. Only those that it has overtaken close."""

from typing import Any

from companion.i18n import say
from ui.touch.frame.amending import Outcome, WhatIsWrong
from ui.touch.frame.corrections import Corrections, TrackPad
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.log import LogDialog
from ui.touch.frame.menu import GameMenu
from ui.touch.kit.dialog import Dialog, ListDialog, Question

_ABOUT_THE_LATEST_STEP = (Question, Outcome)
_ABOUT_THE_WHOLE_GAME = (GameMenu, LogDialog, ListDialog, WhatIsWrong, Corrections, TrackPad)


def close_overtaken_dialogs(game: LiveGame[Any]) -> None:
    """With those opened over them, and a word of why."""
    dialogs = game.stage.dialogs if game.moment.sender is not None else []
    first = next((place for place, each in enumerate(dialogs) if _is_overtaken(game, each)), None)
    if first is not None:
        for dialog in dialogs[first:]:
            dialog.close()
        game.stage.toast(game.spell(say("From a phone: {what}", what=game.moment.step.log[0])))


def _is_overtaken(game: LiveGame[Any], dialog: Dialog) -> bool:
    action, setup = game.moment.action, game.table.setup
    if isinstance(dialog, _ABOUT_THE_LATEST_STEP):
        return True
    if isinstance(dialog, _ABOUT_THE_WHOLE_GAME) or action is None or action.is_aside:
        return False

    def stage_of(state: object) -> tuple[object, ...]:
        turn = None if action.is_concurrent else setup.rules.standing(state).turn
        return (
            setup.rules.situation(state, setup.options).phase,
            setup.rules.is_under_way(state),
            turn,
        )

    is_the_senders = game.opened_for.get(dialog) == game.moment.sender
    return is_the_senders or stage_of(game.before) != stage_of(game.state)
