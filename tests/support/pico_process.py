"""A Pico behind a pty, as a process of CPython or MicroPython, whose files are its folder.

It runs `main.py`, and imitates what neither does on a PC: stopping on Ctrl-C, and the two prompts.
The test moves its clock and reads its model through standard input and output, a JSON line each.
"""

import json
import os  # noqa: F401  mpremote needs it, and CPython cannot load it once `sys` is replaced.
import sys
import time

sys.path.insert(0, sys.argv[1])
from hardware.dial.model import Model
from hardware.dial.pico import MODULES, Pico

sys.path[0] = ""

SETUP = json.loads(sys.argv[2])
RAW_BANNER = "raw REPL; CTRL-B to exit\n>"


class Board(Pico):
    def __init__(self):
        super().__init__(Model(**SETUP["model"]), SETUP["now_us"], SETUP["slowness"])
        self.pty = open(SETUP["pty"], "r+b", 0)  # noqa: PTH123, SIM115
        self.until = self.now_us
        self.running = False
        self.boots = self.peak = 0
        self.typed = []

    def bitstream(self, *arguments):
        Pico.bitstream(self, *arguments)
        self.peak = max(self.peak, self.model.milliamps)

    def sleep_us(self, pause):
        Pico.sleep_us(self, pause)
        while self.now_us >= self.until:
            self.meet_the_world()

    def meet_the_world(self):
        if self.usb.sent:
            self.pty.write(self.usb.sent)
            self.usb.sent = b""
        if SETUP["live"]:
            time.sleep(0.001)
            self.until += 1000
        else:
            self.take_order()
        self.usb.received += self.pty.read(4096) or b""
        if self.running and b"\x03" in self.usb.received:
            self.usb.received = self.usb.received.split(b"\x03", 1)[1]
            raise KeyboardInterrupt

    def take_order(self):
        seen = {name: getattr(self.model, name) for name in SETUP["watched"]}
        seen.update(boots=self.boots, peak=self.peak, typed=self.typed, running=self.running)
        sys.stdout.write(json.dumps(seen) + "\n")
        sys.stdout.flush()
        order = json.loads(sys.stdin.readline() or "null") or sys.exit()
        self.until += order["run"]
        self.model.push(order.get("push", 0))
        for name, value in order.get("set", {}).items():
            setattr(self.model, name, value)
        if order.get("crash"):
            raise MemoryError

    def key(self):
        while not self.usb.received:
            self.sleep_us(1000)
        return self.usb.read(1)

    def reset(self):
        self.ps1 = ">>> "
        getattr(sys, "path_importer_cache", {}).clear()
        for name in [name for name in sys.modules if name.startswith("firmware")]:
            del sys.modules[name]
        self.usb.write("MPY: soft reboot\n")

    def run_main(self):
        self.boots += 1
        self.running = True
        try:
            with open("main.py") as main:  # noqa: PTH123
                source = main.read()
            exec(source, {"__name__": "__main__"})
        except (Exception, KeyboardInterrupt) as error:
            self.usb.write(f"Traceback (most recent call last):\n{error!r}\n")
        self.running = False

    def prompt(self):
        """Until Ctrl-D on an empty line. What would have been run is kept in `typed`."""
        line = b""
        self.usb.write(self.ps1)
        while (key := self.key()) != b"\x04" or line:
            if key == b"\x01" and not line:
                self.raw_prompt()
            if key == b"\r" and line and not line.startswith(b"#"):
                self.typed.append(repr(line))
            if key in b"\r\x03" or (key in b"\x01\x02" and not line):
                line = b""
                self.usb.write("\n" + self.ps1)
            elif b" " <= key <= b"~":
                line += key
                self.usb.sent += key

    def raw_prompt(self):
        code, names = b"", {"print": lambda text: self.usb.write(f"{text}\n")}
        self.usb.write(RAW_BANNER)
        while (key := self.key()) != b"\x02":
            if key == b"\x01":
                self.usb.write("R\x00" if code == b"\x05A" else RAW_BANNER)
            elif key == b"\x04" and code:
                self.execute(code, names)
            elif key == b"\x04":
                self.reset()
                self.usb.write(RAW_BANNER)
            code = b"" if key in b"\x01\x03\x04" else code + key

    def execute(self, code, names):
        self.usb.write("OK")
        try:
            exec(code.decode(), names)
            self.usb.write("\x04\x04>")
        except OSError as error:
            self.usb.write(f"\x04OSError: {error.errno}\n\x04>")
        except Exception as error:
            self.usb.write(f"\x04{error!r}\n\x04>")


board = Board()
for module in MODULES:
    sys.modules[module] = board
while True:
    board.run_main()
    board.prompt()
    board.reset()
