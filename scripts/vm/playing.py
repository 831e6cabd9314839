"""What a player does: switch on, play, and switch off at the wall."""

from scripts.vm import screen
from scripts.vm.appliance import DATA, UNIT, Appliance
from scripts.vm.machine import expect, wait_for


def a_game_survives_the_plug(vm: Appliance) -> None:
    welcome = vm.look("welcome")
    vm.click(*screen.PRIMARY)
    home = vm.look("home", after=welcome)
    expect(vm.games() == [], "a new device has games")
    vm.touch(*screen.FIRST_TILE)
    setup = vm.look("setup", after=home)
    vm.touch(*screen.PRIMARY)
    start = vm.look("game", after=setup)
    vm.touch(*screen.MOVE)
    wait_for("the step to be shown", lambda: vm.picture() != start, 60)
    played = vm.look("played")
    expect("Traceback" not in vm.journal(), vm.journal())
    vm.pull_the_plug()

    vm.switch_on()
    again = vm.look("home-after-the-plug")
    saved = [(game["game"], game["steps"]) for game in vm.games()]
    expect(saved == [(screen.FIRST_GAME, 1)], f"after one step, the store holds {saved}")
    vm.touch(*screen.RESUME)
    resumed = vm.look("resumed", after=again)
    expect(resumed.difference(played) < resumed.difference(start), "it resumed before the step")
    expect(resumed.difference(played) < 0.01, "the resumed game does not look as it was left")


def the_watchdog_restarts_a_frozen_app(vm: Appliance) -> None:
    first = vm.property("MainPID")
    vm.run("sleep 35")
    expect(vm.property("MainPID") == first, f"it restarted by itself:\n{vm.journal()}")
    vm.run(f"kill -STOP {first}")
    _restarts(vm, first)
    expect("Watchdog timeout" in vm.journal(), vm.journal())
    vm.look("after-the-watchdog")


def a_killed_app_is_quietened_and_restarted(vm: Appliance) -> None:
    first = vm.property("MainPID")
    vm.run(f"kill -KILL {first}")

    def quietened() -> bool:
        report = next(line for line in vm.property("ExecStopPost").splitlines() if "quiet" in line)
        return vm.property("MainPID") != first and "code=exited ; status=0" in report

    wait_for("“companion quiet” to succeed", quietened, 60)
    expect(vm.run("cat /sys/class/tty/tty0/active") == "tty10", "a login prompt shows")
    vm.save_picture("between-starts")
    between = vm.picture()
    expect(between.is_blank or between.is_the_app, "the console's text shows")
    _restarts(vm, first)


def a_keyboard_reaches_a_login_prompt(vm: Appliance) -> None:
    vm.look("before-the-keyboard")
    vm.press("ctrl", "alt", "f2")
    wait_for("the app to close", lambda: vm.property("ActiveState") == "inactive", 60)
    expect(vm.run("cat /sys/class/tty/tty0/active") == "tty1", "no login prompt shows")
    vm.run("systemctl is-active getty@tty1.service")
    vm.save_picture("login")


def touch_turns_with_the_screen(vm: Appliance) -> None:
    def turn(degrees: int) -> None:
        vm.run(f"sed -i -E 's/^rotation = [0-9]+/rotation = {degrees}/' {DATA}/settings.toml")
        vm.run(f"systemctl restart {UNIT}")

    turn(180)
    home = vm.look("upside-down")
    game = vm.games()[0]
    vm.touch(*screen.upside_down(screen.RESUME))
    before = vm.look("upside-down-game", after=home)
    vm.touch(*screen.upside_down(screen.MOVE))
    wait_for("the step to be shown", lambda: vm.picture() != before, 60)
    expect(vm.games()[0]["steps"] == game["steps"] + 1, "the touch played no step, or several")
    turn(0)


def _restarts(vm: Appliance, old: str) -> None:
    wait_for("a new process", lambda: vm.property("MainPID") not in (old, "0"), 120)
    vm.wait_until_ready()
