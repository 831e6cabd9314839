import resource
import shutil
import signal
from contextlib import contextmanager
from unittest import mock


@contextmanager
def full_disk():
    """The kernel refuses every write of this process to a file."""
    limits, handler = (
        resource.getrlimit(resource.RLIMIT_FSIZE),
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN),
    )
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def room_for(size):
    """The disk says that it has this many bytes free."""
    usage = shutil.disk_usage(".")._replace(free=size)
    return mock.patch.object(shutil, "disk_usage", return_value=usage)
