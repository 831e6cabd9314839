"""Touches and animations under Kivy's real loop and clock. A script takes one turn a frame."""

import json
import sys
import tempfile
import time
import traceback
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from unittest import mock

from benchmarks.speed.steps import USUAL_STEP
from ui.touch.platform.collector import collect_in_lulls

from kivy.base import EventLoop, runTouchApp  # isort: skip
from kivy.clock import Clock  # isort: skip

TOUCHES = 150
SLOW_SYNC_SECONDS = 0.05


def percentile(seconds, rank):
    return 1000 * quantiles(seconds, n=100, method="inclusive")[rank - 1]


def run(script):
    result = []

    def turn(_):
        try:
            next(script)
        except StopIteration as end:
            result.append(end.value)
            EventLoop.quit = True
        except Exception as error:  # The app would show its error screen, and go on.
            raise SystemExit(traceback.format_exc()) from error

    collect_in_lulls()
    Clock.schedule_interval(turn, 0)
    runTouchApp()
    return result[0]


def touch(window, spot):
    for event in ("on_mouse_down", "on_mouse_up"):
        window.dispatch(event, spot[0], window.height - spot[1], "left", [])


def touch_to_frame(window, spot, shown):
    """Until the end of the first frame drawn after what is `shown` has changed."""
    before, drawn = shown(), []

    def flipped(_):
        if not drawn and shown() is not before:
            finish()
            drawn.append(time.perf_counter())

    window.bind(on_flip=flipped)
    began = time.perf_counter()
    touch(window, spot)
    while not drawn:
        assert time.perf_counter() - began < 5, "the touch changed nothing"
        yield
    window.unbind(on_flip=flipped)
    return drawn[0] - began


def finish():
    """Software rendering goes on after the flip, on other threads."""
    from kivy.graphics.opengl import glFinish

    glFinish()


def pause(seconds):
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        yield
        finish()


def frames(seconds, each=lambda: None):
    times = [time.perf_counter()]
    while times[-1] - times[0] < seconds:
        each()
        yield
        finish()
        times.append(time.perf_counter())
    return percentile([after - before for before, after in pairwise(times)], 95)


def bare():
    from benchmarks.speed.bare import open_bare

    window, button = open_bare()

    def script():
        yield from pause(0.5)
        touches = []
        for _ in range(TOUCHES):
            touches.append(
                (
                    yield from touch_to_frame(
                        window, (400, 240), lambda: button.texture_size and button.text
                    )
                )
            )
            yield
        moving = yield from frames(4, lambda: setattr(button, "x", (button.x + 1) % 40))
        return {"touch": percentile(touches, 99), "frames": moving}

    return run(script())


class App:
    def __init__(self, shell):
        self.shell, self.window = shell, shell.window

    def script(self, parts):
        """A part is a game, whose touches are timed, or one of the cases below."""
        cases = {"frames": self.animations, "following": self.while_following}
        figures = {"touch": {}, "frames": {}}
        for part in parts:
            if part in cases:
                yield from cases[part](figures)
            else:
                figures["touch"][part] = yield from self.touches(part)
        return {**figures, "sync": self.sync()}

    def animations(self, figures):
        moving = figures["frames"]
        moving["spinner"] = yield from self.spinner()
        moving["sand"] = yield from self.sand()
        moving["camera"] = yield from self.camera()
        moving["spinner, with 50 ms syncs"], figures["taps astray"] = yield from self.slow_disk()

    def while_following(self, figures):
        with self.following("door"):
            figures["touch"]["traque, following"] = yield from self.touches("traque")
            figures["frames"]["spinner, following"] = yield from self.spinner()
            figures["frames"]["sand, following"] = yield from self.sand()

    def open(self, game, steps=None):
        from companion.record import Record, read_record
        from ui.examples import example

        record = read_record(example(game))
        usual = (
            step.number - 1 for step in record.steps[1:] if step.action["do"] == USUAL_STEP[game]
        )
        count = next(usual) if steps is None else steps
        self.shell.resume(
            self.shell.store.games.add(Record(record.setup, record.steps[: count + 1], [])),
        )
        yield from pause(0.5)
        return self.shell.stage.screen.game, record.steps[count + 1]

    def spot(self, name):
        return next(
            each.spot
            for each in self.shell.stage.controls()
            if name in (each.name, each.is_primary and "primary")
        )

    def square(self, step):
        turn = self.shell.stage.screen.game.moment.view.turn
        plan = next(each for each in self.shell.stage.controls() if each.name == f"search {turn}")
        return plan.square(step.action["to"]).centre

    def usual_spot(self, game, following):
        if game == "le-traqueur":
            return self.square(following)
        if self.shell.preferences.current.follow:  # A card's offer may be the primary button.
            spots = [each.spot for each in self.shell.stage.controls()]
            return max(spots, key=lambda spot: (-round(spot[1]), spot[0]))  # The bottom row's last.
        return self.spot("Next player" if game == "nuclear-war" else "primary")

    def touches(self, game, steps=None, prepare=lambda _: None):
        live, following = yield from self.open(game, steps)
        step = self.usual_spot(game, following)
        times = []
        for _ in range(TOUCHES):
            prepare(live)
            self.shell.stage._surprises = []  # A card that has just come would make it miss.
            times.append((yield from touch_to_frame(self.window, step, lambda: live.moment)))
            yield
            self.shell.stage._last_tap = self.shell.stage._last_tap._replace(
                time=0
            )  # No double tap.
            yield from self.undo(live)
        return percentile(times, 99)

    def undo(self, live):
        """Until it is on screen, or it would be taken for the result of the next touch."""
        shown = live.moment
        live.table.undo()
        while live.moment is shown:
            yield
        yield from pause(0.06)

    def spinner(self):
        from companion.games.nuclear_war.actions import Attack, Spin

        live, _ = yield from self.open("nuclear-war", 0)
        live.table.play(Attack(1, "polaris", 10))
        live.table.play(Spin(40))
        yield from pause(0.3)
        assert self.shell.stage.animating
        return (yield from frames(3))

    def sand(self):
        live, _ = yield from self.open("gang", 2)
        live.table.toggle_timer()
        assert live.table.timer.running
        return (yield from frames(4))

    def camera(self):
        from ui.touch.frame.scanning import scan

        live, _ = yield from self.open("nuclear-war", 0)
        self.shell.wiring.camera().lay(("atlas", "warhead-20", "secret"))
        scan(live)
        yield from pause(2)
        dialog = self.shell.stage.dialog
        assert dialog.cards
        return (yield from frames(4, dialog.mat._follower.forget))

    @contextmanager
    def following(self, card):
        """While a hand lays this card and takes it away, over and over."""
        from tests.support.films import RATE, Film

        film = Film(seed=1)
        film.take(film.lay(card, at=(0.5, 0.5)))
        shots, began = [frame for frame, _ in film.frames()], time.perf_counter()

        def frame():
            return shots[int((time.perf_counter() - began) * RATE) % len(shots)]

        with mock.patch.object(self.shell.wiring.camera(), "frame", frame):
            self.shell.preferences.change(follow=True, camera_area=(0, 0, 100, 100))
            yield
            assert self.shell.station.is_on
            self.shell.preferences.change(follow=False)

    def slow_disk(self):
        from companion.store import writer

        def slowly(db, statements, run=writer._run):
            run(db, statements)
            time.sleep(SLOW_SYNC_SECONDS * bool(statements))

        with mock.patch.object(writer, "_run", slowly):
            moving = yield from self.spinner()
            live, _ = yield from self.open("traque", 0)
            taps = [-1, -1, 1, -1, 1, 1] * 10
            for by in taps:
                touch(self.window, self.spot(f"time {by:+}"))
                yield
            yield from pause(len(taps) * SLOW_SYNC_SECONDS + 1)
        saved = [
            step.action["by"] for step in self.shell.store.games.record(live.table.id).steps[1:]
        ]
        return moving, abs(len(taps) - len(saved)) + sum(
            a != b for a, b in zip(taps, saved, strict=False)
        )

    def sync(self):
        times = []
        for number in range(50):
            began = time.perf_counter()
            self.shell.store.library.remember("bench", "n", number)
            self.shell.store.writer.flush()
            times.append(time.perf_counter() - began)
        return 1000 * median(times)


@contextmanager
def real_shell():
    from companion.paths import Paths
    from companion.settings import SettingsFile
    from hardware.wiring import Wiring
    from ui.touch.launch import open_shell
    from ui.touch.platform.window import open_window

    with tempfile.TemporaryDirectory() as folder:
        paths = Paths.at(Path(folder))
        window = open_window("offscreen", (800, 480))
        with closing(
            open_shell(window, paths, SettingsFile(paths.settings), Wiring.bare())
        ) as shell:
            yield shell


def app(*parts):
    with real_shell() as shell:
        return run(App(shell).script(parts))


if __name__ == "__main__":
    print(json.dumps({"bare": bare, "app": app}[sys.argv[1]](*sys.argv[2:])))
