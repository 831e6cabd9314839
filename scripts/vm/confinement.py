"""What the service may and may not do, and what the command line leaves behind."""

from scripts.vm.appliance import ACCOUNT, CLONE, DATA, SANDBOXED, UNIT, Appliance, as_player
from scripts.vm.machine import expect


def no_port_is_open(vm: Appliance) -> None:
    sockets = vm.run("ss --no-header --all --tcp --udp --raw --processes")
    expect(sockets == "", f"these are open:\n{sockets}")


def parts_plugged_in_later_can_be_opened(vm: Appliance) -> None:
    """The kernel's own test drivers play a Pico on USB and a camera."""
    vm.run("modprobe dummy_hcd; modprobe g_serial idVendor=0x2e8a idProduct=0x0005; modprobe vivid")
    vm.run("udevadm wait --timeout 60 /dev/ttyACM0 /dev/video0 /dev/media0")
    expect("ID_MM_DEVICE_IGNORE=1" in vm.run("udevadm info /dev/ttyACM0"), "the rule missed it")
    for device in ("ttyACM0", "video0", "media0"):
        vm.run(_open_as_service(vm, device))
    _, said = vm.attempt(_open_as_service(vm, "ttyS1"))
    expect("not permitted" in said, f"a serial port that is no dial can be opened: {said}")


def the_command_line_shares_the_store(vm: Appliance) -> None:
    before = len(vm.games())
    private = f"umask 077; install -m 600 {CLONE}/examples/gang.jsonl mine.jsonl"
    vm.run(as_player(f"{private}; companion games import mine.jsonl; companion dial print a.pdf"))
    expect(len(vm.games()) == before + 1, "the imported game is not in the store")
    expect(vm.run("stat -c %U /home/player/a.pdf") == "player", "the caller does not own a.pdf")
    vm.run(as_player("companion backup ~/all.backup; test -O ~/all.backup"))
    _, said = vm.attempt(as_player("companion"))
    expect("already open" in said, f"a second screen was not refused: {said}")
    _all_is_the_services(vm)


def the_command_line_creates_nothing_of_its_own(vm: Appliance) -> None:
    """With no store, the command makes one, and its -wal and -shm. So does root's."""
    vm.run(f"systemctl stop {UNIT}; mv {DATA} {DATA}.kept")
    for command in (as_player("umask 077; companion games list"), "companion games list"):
        vm.run(f"install -d -m 700 -o {ACCOUNT} -g {ACCOUNT} {DATA}; {command}")
        vm.run(f"test -s {DATA}/companion.db")
        _all_is_the_services(vm)
        vm.run(f"rm -r {DATA}")
    vm.run(f"mv {DATA}.kept {DATA}; systemctl start {UNIT}")


def the_service_may_shut_down(vm: Appliance) -> None:
    status, _ = vm.attempt("runuser -u nobody -- systemctl --no-ask-password poweroff")
    expect(status != 0, "anyone may shut down")
    vm.start(f"sleep 1; {SANDBOXED} systemctl poweroff")
    vm.wait_until_off()


def _all_is_the_services(vm: Appliance) -> None:
    strays = vm.run(f"find {DATA} ! -user {ACCOUNT} -o ! -perm -u=rw")
    expect(strays == "", f"the service cannot write:\n{strays}")


def _open_as_service(vm: Appliance, device: str) -> str:
    """From the running service's own control group, whose list was fixed when it started."""
    join = f"echo $$ >/sys/fs/cgroup{vm.property('ControlGroup')}/cgroup.procs"
    become = f"setpriv --reuid {ACCOUNT} --regid {ACCOUNT} --init-groups"
    return f"{join}; exec {become} sh -c ': <>/dev/{device}'"
