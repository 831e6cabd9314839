"""Uploads the firmware with mpremote, onto a Pico that already has MicroPython."""

import io
import termios
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stdout, suppress

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from companion.i18n import Refusal, say
from hardware.dial import health
from hardware.dial.health import Health
from hardware.dial.ports import SerialPort
from hardware.dial.search import Search
from hardware.dial.sources import sources

_SIGNATURE = b'"""Table Companion dial.'
_PATIENCE_SECONDS = 3
_RESTART = b"\x04"
_OCCUPIED = say("The board on {port} has another program. To replace it, add --force.")


def only_pico(picos: Sequence[SerialPort]) -> SerialPort:
    if not picos:
        raise _refusal(health.UNPLUGGED)
    if len(picos) > 1:
        names = ", ".join(pico.name for pico in picos)
        raise Refusal(say("There are Picos on {ports}. Choose one with --port.", ports=names))
    return picos[0]


def flash(port: SerialPort, *, force: bool = False) -> None:
    """It has succeeded only once the new firmware has answered."""
    try:
        port.open().close()  # mpremote does not say why a port will not open.
    except OSError as error:
        raise _refusal(health.unopened(port.name, error)) from None
    with _explained(port), _stopped(port) as board:
        if not force and _has_another_program(board):
            raise Refusal(_OCCUPIED.given(port=port.name))
        _upload(board)
    _greet(port)


def _has_another_program(board: SerialTransport) -> bool:
    names = board.eval("__import__('os').listdir()")
    if "main.py" not in names:
        return bool(names)
    main = board.fs_readfile("main.py")
    return not main.startswith(_SIGNATURE) if main else len(names) > 1


def _upload(board: SerialTransport) -> None:
    """`main.py` goes first, so that an upload cut short leaves a board known to be a dial."""
    for path, source in sources().items():
        if path.endswith("__init__.py") and not board.fs_exists("firmware"):
            board.fs_mkdir("firmware")
        board.fs_writefile(path, source)


def _greet(port: SerialPort) -> None:
    with closing(Search(lambda: [port])) as search:
        while not (link := search.poll(time.monotonic())):
            if not search.busy:
                raise _refusal(search.health)
            time.sleep(0.02)
        link.close()


@contextmanager
def _stopped(port: SerialPort) -> Iterator[SerialTransport]:
    """Afterwards the board starts its program again, whoever's it is."""
    board = SerialTransport(port.name, timeout=_PATIENCE_SECONDS)
    with closing(board.serial):
        try:
            board.enter_raw_repl(timeout_overall=_PATIENCE_SECONDS)
            yield board
        finally:
            with suppress(OSError):
                board.exit_raw_repl()
                board.serial.write(_RESTART)


@contextmanager
def _explained(port: SerialPort) -> Iterator[None]:
    try:
        with redirect_stdout(io.StringIO()):  # mpremote prints what it did not understand.
            yield
    except (TransportError, OSError, termios.error) as error:
        cause = str(error).strip().rpartition("\n")[2]
        raise Refusal(
            say("The upload to {port} failed: {cause}", port=port.name, cause=cause)
        ) from None


def _refusal(trouble: Health) -> Refusal:
    return Refusal(say("{cause} {remedy}", cause=trouble.cause or "", remedy=trouble.remedy or ""))
