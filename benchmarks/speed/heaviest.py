"""Le Gang under Kivy's real loop, with ten phones, the camera following and the sand running."""

import json

from benchmarks.phones.live import AppWithPhones
from benchmarks.phones.orders import crowd_at
from benchmarks.speed.live import real_shell, run

_CASE = "ten phones, following"


class Heaviest(AppWithPhones):
    def script(self):
        self._has_phones = True
        with self.following("traction"):
            touch = yield from self.touches("gang", 2, _run_the_sand)
            moving = {
                f"sand, {_CASE}": (yield from self.sand()),
                f"sand, {_CASE}, two payments a second": (yield from self.payments()),
            }
        yield from self.order("leave")
        return {"touch": {f"gang, {_CASE}, sand": touch}, "frames": moving, "sync": self.sync()}


def _run_the_sand(live):
    if not live.table.timer.running:
        live.table.toggle_timer()
    assert live.table.timer.running


if __name__ == "__main__":
    with real_shell() as shell, crowd_at(shell) as crowd:
        print(json.dumps(run(Heaviest(shell, crowd).script())))
