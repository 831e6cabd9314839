"""Knows where the needle is, by counting steps from the magnet. Angles are tenths of a degree."""

from time import ticks_diff, ticks_ms

from machine import Pin

from firmware.motor import Motor
from firmware.pins import HALL

HOMING, READY, NO_MAGNET, STALLED = "homing", "ready", "nomagnet", "stalled"
CIRCLE = 3600

_FEWEST_STEPS, _MOST_STEPS = 2020, 2066  # A turn is 2,038 or 2,048, by the unit.
_SEARCH_STEPS = 2560
_SLIP_STEPS = 60  # More than the play in the gears.
_RETRY_MS = 30_000


class Needle:
    def __init__(self) -> None:
        self._motor = Motor()
        self._hall = Pin(HALL, Pin.IN, Pin.PULL_UP)
        self.state = HOMING
        self.turn = self.zero = 0
        self._lost_at = ticks_ms()
        self._searching = self._met = self._near = False

    @property
    def moving(self) -> bool:
        return self._motor.powered

    def remaining_ms(self) -> int:
        return self._motor.remaining_ms()

    def can_spare(self, microseconds: int) -> bool:
        return not self._motor.powered or self._motor.spare_us() > microseconds

    def home(self) -> None:
        """Find the magnet, then count the steps until it comes round again."""
        if self.state == READY or self._searching:
            return
        if self.state == NO_MAGNET:
            self.state = HOMING
        self._searching, self._met, self._near = True, False, not self._hall.value()
        self._motor.go(_SEARCH_STEPS)

    def recover(self) -> None:
        """Whatever held the needle may have let go."""
        if self.state == STALLED and ticks_diff(ticks_ms(), self._lost_at) > _RETRY_MS:
            self.home()

    def aim(self, angle: int, slack: int) -> None:
        """A needle that is no more than `slack` past the angle waits, and does not go round."""
        if self.state == READY:
            steps = self._steps_to(angle)
            self._motor.go(steps if steps < self.turn - self._steps(slack) else 0)

    def throw(self, angle: int, least: int, at_least_ms: int) -> None:
        """Go through at least `least` to the angle."""
        steps = self._steps_to(angle)
        if steps < self._steps(least):
            steps += self.turn
        self._motor.go(steps, at_least_ms)

    def halt(self) -> None:
        self._motor.release()
        self._searching = False

    def move(self) -> None:
        """Wait for the next step, if there is one, and take it."""
        motor = self._motor
        if not motor.powered:
            return
        motor.wait()
        self._watch()
        if motor.left:
            motor.step()
        else:
            motor.release()

    def _watch(self) -> None:
        near = not self._hall.value()
        arrived, self._near = near and not self._near, near
        if self._searching:
            self._search(arrived)
        elif arrived and self._motor.position > self.turn // 2:
            self._pass_magnet()
        elif self._motor.position > self.turn + _SLIP_STEPS:
            self._lose(STALLED)

    def _search(self, arrived: bool) -> None:
        if arrived and not self._met:
            self._met, self._motor.position = True, 0
            self._motor.go(_SEARCH_STEPS)
        elif arrived and self._motor.position > _FEWEST_STEPS // 2:
            self._measure(self._motor.position)
        elif not self._motor.left:
            self._lose(STALLED if self._met or self._near or self.turn else NO_MAGNET)

    def _measure(self, turn: int) -> None:
        if _FEWEST_STEPS <= turn <= _MOST_STEPS:
            self.state, self.turn, self._searching = READY, turn, False
            self._motor.position = 0
            self._motor.go(_SLIP_STEPS)  # Room to brake.
        else:
            self._lose(STALLED)

    def _pass_magnet(self) -> None:
        late = self._motor.position - self.turn
        self._motor.position = 0
        self._motor.left = max(0, self._motor.left + late)
        if late < -_SLIP_STEPS:
            self._lose(STALLED)

    def _lose(self, state: str) -> None:
        self.halt()
        self.state, self._lost_at = state, ticks_ms()

    def _steps_to(self, angle: int) -> int:
        return (self._steps(angle + self.zero) - self._motor.position) % self.turn

    def _steps(self, angle: int) -> int:
        return (angle * self.turn + CIRCLE // 2) // CIRCLE
