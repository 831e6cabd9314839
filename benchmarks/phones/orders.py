"""Ten phones on loopback, as the app that they sit at starts them and gives them orders."""

import json
import select
import subprocess
import sys
from contextlib import contextmanager

from tests.support.phones import LOOPBACK


@contextmanager
def crowd_at(shell):
    shell.phones.listen(LOOPBACK)
    command = [sys.executable, "-m", "benchmarks.phones.crowd", shell.phones.link]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as crowd:
        yield crowd


def order(crowd, *words):
    """It yields until the phones have answered, so that the app can go on."""
    print(json.dumps(words), file=crowd.stdin, flush=True)
    while not select.select([crowd.stdout], [], [], 0)[0]:
        yield
    return json.loads(crowd.stdout.readline())


def seats_for_phones(shell):
    return sum(not seat.is_opponent for seat in shell.phones.desk.seats.all())
