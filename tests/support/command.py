"""The installed command, in processes of its own."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

COMPANION = Path(sys.executable).with_name("companion")


def companion(*arguments):
    command = [COMPANION, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


def output(*arguments):
    done = companion(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def refusal(*arguments):
    done = companion(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    return done.stderr


@contextmanager
def running(*arguments, **variables):
    """The touchscreen, once it is ready. Gives the socket on which systemd would listen."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(60)
        environment = {
            **os.environ,
            "NOTIFY_SOCKET": f"{folder}/notify",
            "SDL_VIDEODRIVER": "offscreen",
            **variables,
        }
        with subprocess.Popen([COMPANION, *arguments], env=environment) as app:
            try:
                while systemd.recv(100) != b"READY=1":
                    pass
                yield systemd
            finally:
                app.send_signal(signal.SIGTERM)
    assert app.returncode == 0
