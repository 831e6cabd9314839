"""A QEMU machine with a KMS display, a pointer and no network, and a root shell into it."""

import base64
import json
import secrets
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from scripts.vm.screen import HEIGHT, WIDTH, Picture

_AXIS = 32767
PATIENCE_SECONDS = 240


class Failure(Exception):
    pass


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failure(otherwise)


def wait_for(what: str, look: Callable[[], Any], seconds: float = PATIENCE_SECONDS) -> Any:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        expect(time.monotonic() < deadline, f"gave up waiting for {what}")
        time.sleep(0.5)
    return found


class Channel:
    """QEMU's monitor and its guest agent speak the same JSON."""

    def __init__(self, path: Path) -> None:
        self._socket = socket.socket(socket.AF_UNIX)
        wait_for(path.name, lambda: self._socket.connect_ex(str(path)) == 0, 20)
        self._socket.settimeout(PATIENCE_SECONDS)
        self._lines = self._socket.makefile("rb")

    def ask(self, command: str, arguments: dict[str, Any] | None = None) -> Any:
        tag = secrets.token_hex(4)
        request = {"execute": command, "arguments": arguments or {}, "id": tag}
        self._socket.sendall(json.dumps(request).encode() + b"\n")
        for reply in map(json.loads, self._lines):
            if reply.get("id") == tag:
                expect("return" in reply, f"{command}: {reply}")
                return reply["return"]
        raise Failure(f"the machine stopped during {command}")

    def close(self) -> None:
        self._lines.close()
        self._socket.close()


class Machine:
    def __init__(self, folder: Path, accelerator: str) -> None:
        self._folder, self._accelerator = folder, accelerator
        self._scratch = tempfile.TemporaryDirectory()
        self._sockets = Path(self._scratch.name)
        self._channels: list[Channel] = []
        self._qemu: subprocess.Popen[bytes] | None = None

    def boot(self) -> None:
        self._qemu = subprocess.Popen(self._command(), cwd=self._folder, stdin=subprocess.DEVNULL)
        self._monitor = Channel(self._sockets / "monitor")
        self._agent = Channel(self._sockets / "agent")
        self._channels = [self._monitor, self._agent]
        self._monitor.ask("qmp_capabilities")
        self._agent.ask("guest-ping")

    def pull_the_plug(self) -> None:
        """Whatever the guest had not sent to its disk is lost."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
        for channel in self._channels:
            channel.close()

    def wait_until_off(self) -> None:
        wait_for("the machine to stop", lambda: self._qemu.poll() is not None)
        expect(self._qemu.returncode == 0, "QEMU failed")
        self.pull_the_plug()

    def start(self, command: str) -> int:
        arguments = {"path": "/bin/sh", "arg": ["-ec", command], "capture-output": True}
        return self._agent.ask("guest-exec", arguments)["pid"]

    def attempt(self, command: str) -> tuple[int, str]:
        """The exit status, and both outputs as one."""
        process = {"pid": self.start(f"exec 2>&1; {command}")}

        def ended() -> Any:
            status = self._agent.ask("guest-exec-status", process)
            return status["exited"] and status

        status = wait_for(command, ended, 1800)
        output = base64.b64decode(status.get("out-data", "")).decode(errors="replace").strip()
        with (self._folder / "commands.log").open("a") as log:
            print(f"$ {command}\n{output}", file=log)
        return status.get("exitcode", -1), output

    def run(self, command: str) -> str:
        status, output = self.attempt(command)
        expect(status == 0, f"“{command}” ended with status {status}:\n{output}")
        return output

    def click(self, x: int, y: int) -> None:
        across, down = x * _AXIS // WIDTH, y * _AXIS // HEIGHT
        self._send(("abs", {"axis": "x", "value": across}), ("abs", {"axis": "y", "value": down}))
        for pressed in (True, False):
            self._send(("btn", {"button": "left", "down": pressed}))

    def press(self, *keys: str) -> None:
        self._monitor.ask("send-key", {"keys": [{"type": "qcode", "data": key} for key in keys]})

    def picture(self) -> Picture:
        path = self._sockets / "screen.ppm"
        self._monitor.ask("screendump", {"filename": str(path)})
        return Picture.from_ppm(path.read_bytes())

    def save_picture(self, name: str) -> None:
        path = self._folder / "screens" / f"{name}.png"
        self._monitor.ask("screendump", {"filename": str(path), "format": "png"})

    def read_qr_codes(self, name: str) -> str:
        self.save_picture(name)
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", f"screens/{name}.png"]
        return subprocess.run(command, cwd=self._folder, capture_output=True, text=True).stdout

    def _send(self, *events: tuple[str, dict[str, Any]]) -> None:
        listed = [{"type": kind, "data": data} for kind, data in events]
        self._monitor.ask("input-send-event", {"events": listed})
        time.sleep(0.2)

    def _command(self) -> list[str]:
        # With -no-reboot, a restart ends QEMU as a shutdown does.
        options = f"""-accel {self._accelerator} -cpu Nehalem -smp 2 -m 2048 -no-reboot
            -nodefaults -display none -nic none -serial file:console.log
            -kernel root/vmlinuz -initrd root/initrd.img -drive file=disk.img,format=raw,if=virtio
            -device virtio-vga,xres={WIDTH},yres={HEIGHT} -device virtio-tablet-pci
            -qmp unix:{self._sockets}/monitor,server=on,wait=off
            -chardev socket,id=agent,path={self._sockets}/agent,server=on,wait=off
            -device virtio-serial-pci
            -device virtserialport,chardev=agent,name=org.qemu.guest_agent.0"""
        kernel = "root=/dev/vda rw console=tty1 console=ttyS0"
        return ["qemu-system-x86_64", *options.split(), "-append", kernel]
