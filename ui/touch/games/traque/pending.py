"""What the players have chosen on screen without playing it: their habits, and their aim."""

from companion.games.traque.actions import Attack, ReportRound
from companion.games.traque.state import Fight, State
from companion.games.traque.tactics import Intent, plan_round
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.habits import habits, toggle_habit
from ui.touch.games.traque.next_round import NextRound


class Pending:
    def __init__(self, game: LiveGame[State]) -> None:
        self._game = game
        self.habits = habits(game.library)
        self._aim = Intent()

    @property
    def counting(self) -> bool:
        """Only the big counters are shown. A fight or a roll that is under way comes first."""
        state = self._game.state
        return self.habits.counters_only and not (state.fight or state.waiting)

    def next_round(self, fight: Fight) -> NextRound:
        real = self.habits.real_dice
        return NextRound(self._game, fight, self._aim, self._take_aim, real_dice=real)

    def moved(self) -> None:
        """A token spent on a real die, or a count put right, leaves the round as it was marked."""
        before, now = self._game.before, self._game.state
        if not (before and before.fight and now.fight and before.actor == now.actor):
            self._aim = Intent()
        elif before.fight != now.fight or before.hero.weapons != now.hero.weapons:
            same_slots = len(before.hero.weapons) == len(now.hero.weapons)
            self._aim = Intent(
                weapon=self._chosen_weapon(before, before.fight) if same_slots else None
            )

    def _chosen_weapon(self, before: State, fight: Fight) -> int | None:
        """A first round is aimed in the fight's dialog, so only its action tells."""
        action = self._game.moment.action
        if self._game.moment.played and isinstance(action, Attack | ReportRound):
            suggested = plan_round(before, fight.fighter, fight, Intent()).slot
            if action.means == "weapon" and action.weapon != suggested:
                return action.weapon
        return self._aim.weapon

    def toggle(self, habit: str) -> None:
        toggle_habit(self._game.library, habit)
        self.habits = habits(self._game.library)
        self._take_aim(self._aim._replace(hits=frozenset()))

    def _take_aim(self, aim: Intent) -> None:
        self._aim = aim
        self._game.stage.refresh()
