"""What an owner does with the installer, on the running machine."""

from collections.abc import Iterator
from contextlib import contextmanager

from scripts.vm.appliance import (
    ACCOUNT,
    CLONE,
    CURRENT,
    DATA,
    GUEST,
    SANDBOXED,
    UNIT,
    Appliance,
    as_player,
)
from scripts.vm.machine import expect

_NEXT = "/home/player/next"
_RELEASED = "/home/player/released"
_VERSION = "99.0"


def no_is_taken_for_an_answer(vm: Appliance) -> None:
    before = vm.property("MainPID")
    status, said = vm.attempt(f"echo n | sh {CLONE}/systemd/install.sh")
    expect(status == 1 and "This will:" in said and "nothing was changed" in said, said)
    expect(vm.property("MainPID") == before, "the service was disturbed")


def an_upgrade_that_cannot_be_built_changes_nothing(vm: Appliance) -> None:
    _next_version(vm, """sed -i 's/"rich>=[0-9]*"/"rich>=9999"/' pyproject.toml""")
    before = vm.property("MainPID")
    with _old_version_stays(vm):
        status, said = vm.install(clone=_NEXT)
    expect(status != 0 and "rich>=9999" in said and "Not upgraded" in said, said)
    expect(vm.property("MainPID") == before, "the service was disturbed")


def an_upgrade_that_never_gets_ready_changes_nothing(vm: Appliance) -> None:
    _next_version(vm, f"cat {GUEST}/never_ready.py >ui/systemd.py")
    with _old_version_stays(vm):
        status, said = vm.install(clone=_NEXT)
    expect(status != 0 and "migrated the store" in said and "Not upgraded" in said, said)
    vm.look("after-a-failed-upgrade")


def an_upgrade_keeps_the_games(vm: Appliance) -> None:
    _next_version(vm, "true")
    games = vm.games()
    status, said = vm.install(clone=_NEXT)
    expect(status == 0, said)
    expect(_VERSION in vm.run("companion --version"), "the old version is still in use")
    running = vm.run(f"cat /proc/{vm.property('MainPID')}/maps")
    expect(vm.run(f"readlink {CURRENT}") in running, "the old version is still running")
    expect(vm.games() == games, "the games changed")
    _nothing_is_left_over(vm)
    vm.look("upgraded")


def the_released_version_is_upgraded_with_its_data(vm: Appliance) -> None:
    def kept() -> object:
        games = [(game["id"], game["status"], game["steps"]) for game in vm.games()]
        return games, vm.run(as_player("companion cards list")), vm.run(f"cat {DATA}/settings.toml")

    _uninstall(vm, "--purge")
    status, said = vm.install(clone=_RELEASED)
    expect(status == 0, said)
    vm.run(f"systemctl stop {UNIT}; companion restore {CLONE}/tests/formats/0.1.0/backup.zip")
    vm.run(f"systemctl start {UNIT}")
    vm.look("released")
    before = kept()
    expect(vm.games(), "the released version restored no game")
    status, said = vm.install()
    expect(status == 0, said)
    expect(kept() == before, "the games, cards or settings changed")
    vm.run(as_player("companion shelf list"))
    _nothing_is_left_over(vm)
    vm.look("upgraded-from-the-release")


def a_desktop_is_turned_off_and_the_games_come_back(vm: Appliance) -> None:
    games = vm.games()
    _uninstall(vm)
    vm.run(f"test -s {DATA}/companion.db; sh {GUEST}/desktop.sh")
    status, said = vm.install()
    expect(status == 0 and "TURN THE DESKTOP OFF" in said, said)
    expect(_desktop(vm) == "active", "the desktop was closed under the installer")
    vm.start(f"sleep 1; {SANDBOXED} systemctl reboot")
    vm.wait_until_off()
    vm.switch_on()
    expect(_desktop(vm) == "inactive", "the desktop started")
    expect(vm.games() == games, "the games changed")
    vm.look("reinstalled")


def uninstalling_restores_the_desktop(vm: Appliance) -> None:
    _uninstall(vm, "--purge")
    expect(vm.run("systemctl get-default") == "graphical.target", "the desktop stays off")
    expect(vm.attempt(f"test -e {DATA} || id {ACCOUNT}")[0] != 0, "the data or its user remains")
    vm.save_picture("uninstalled")


def _next_version(vm: Appliance, change: str) -> None:
    number = f"""sed -i 's/^version = .*/version = "{_VERSION}"/' pyproject.toml"""
    vm.run(as_player(f"rm -rf {_NEXT}; cp -r {CLONE} {_NEXT}; cd {_NEXT}; {number}; {change}"))


@contextmanager
def _old_version_stays(vm: Appliance) -> Iterator[None]:
    release, games = vm.run(f"readlink {CURRENT}"), vm.games()
    yield
    expect(vm.run(f"readlink {CURRENT}") == release, "the new version was put in place")
    expect(vm.property("ActiveState") == "active", "the old version is not running")
    expect(vm.games() == games, "the games changed")
    _nothing_is_left_over(vm)


def _nothing_is_left_over(vm: Appliance) -> None:
    found = vm.run(f"ls -d {CURRENT}/../* {DATA}*").splitlines()
    expect(len(found) == 2, f"more than one release and its data: {found}")


def _uninstall(vm: Appliance, options: str = "") -> None:
    status, said = vm.install(f"--uninstall {options}", clone=CURRENT)
    expect(status == 0, said)
    left = vm.run("find /etc /opt /usr/local /var/cache -name '*companion*' ! -path '*/wheels/*'")
    expect(left == "", f"these remain:\n{left}")
    expect(vm.attempt(f"pgrep --uid {ACCOUNT}")[0] != 0, f"{UNIT} still runs")


def _desktop(vm: Appliance) -> str:
    return vm.attempt("systemctl is-active display-manager.service")[1]
