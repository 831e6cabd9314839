"""What the players have chosen on screen without playing it: their habits, and their aim."""

from companion.games.traque.state import Fight, State
from companion.games.traque.tactics import Aim, Plan, plan_round
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.habits import habits, toggle_habit


class Pending:
    def __init__(self, game: LiveGame[State]) -> None:
        self._game = game
        self.habits = habits(game.library)
        self.aim = Aim()
        self.spoils_seen = False

    @property
    def counting(self) -> bool:
        """Only the big counters are shown. A fight or a roll that is under way comes first."""
        state = self._game.state
        return self.habits.counters_only and not (state.fight or state.waiting)

    def plan(self, fight: Fight) -> Plan:
        state = self._game.state
        return plan_round(state, state.active, fight, self.aim)

    def moved(self) -> None:
        before = self._game.before
        same_hands = before and before.fight and before.actor == self._game.state.actor
        self.aim = Aim(weapon=self.aim.weapon if same_hands else None)
        self.spoils_seen = False

    def take_aim(self, aim: Aim) -> None:
        self.aim = aim
        self._game.stage.refresh()

    def toggle(self, habit: str) -> None:
        toggle_habit(self._game.library, habit)
        self.habits = habits(self._game.library)
        self.take_aim(self.aim._replace(hits=frozenset()))
