"""Runs a command as its caller, with the service's folder lent to it.

    borrow.py OWNER FOLDER CALLER_UID COMMAND...    (as root, in a mount namespace of its own)

Through an ID-mapped mount the folder's files seem to be the caller's, and whatever the caller
creates there is the owner's on disk. A shared group cannot promise that: SQLite and temporary
files choose their own modes, and a killed command gets no chance to put them right.
"""

import ctypes
import os
import pwd
import struct
import subprocess
import sys
from pathlib import Path

# mount(8) does this from util-linux 2.39, and Bookworm has 2.38. ARM and x86 share the numbers.
_OPEN_TREE, _MOVE_MOUNT, _MOUNT_SETATTR = 428, 429, 442
_AT_FDCWD, _AT_EMPTY_PATH = -100, 0x1000
_OPEN_TREE_CLONE, _MOVE_MOUNT_F_EMPTY_PATH, _MOUNT_ATTR_IDMAP = 1, 4, 0x100000


def lend(folder: str, owner: pwd.struct_passwd, caller: pwd.struct_passwd) -> None:
    path = os.fsencode(folder)
    tree = _syscall(_OPEN_TREE, _AT_FDCWD, path, _OPEN_TREE_CLONE | os.O_CLOEXEC)
    attributes = struct.pack("4Q", _MOUNT_ATTR_IDMAP, 0, 0, _mapping(owner, caller))
    _syscall(_MOUNT_SETATTR, tree, b"", _AT_EMPTY_PATH, attributes, len(attributes))
    _syscall(_MOVE_MOUNT, tree, b"", _AT_FDCWD, path, _MOVE_MOUNT_F_EMPTY_PATH)
    os.chdir(Path.cwd())  # A caller who stands in the folder is still under the new mount.


def become(caller: pwd.struct_passwd, owner: pwd.struct_passwd) -> None:
    """The owner's groups come too: `doctor` and `dial flash` need its devices."""
    groups = (os.getgrouplist(user.pw_name, user.pw_gid) for user in (caller, owner))
    os.setgroups(sorted(set().union(*groups)))
    os.setgid(caller.pw_gid)
    os.setuid(caller.pw_uid)
    os.environ.update(HOME=caller.pw_dir, USER=caller.pw_name, LOGNAME=caller.pw_name)


def _mapping(owner: pwd.struct_passwd, caller: pwd.struct_passwd) -> int:
    """The kernel takes a mapping as a user namespace, which only a process can make."""
    holder = ["unshare", "--user", "sh", "-c", "echo; exec cat"]
    with subprocess.Popen(holder, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        folder = Path("/proc", str(process.pid))
        (folder / "uid_map").write_text(f"{owner.pw_uid} {caller.pw_uid} 1")
        (folder / "gid_map").write_text(f"{owner.pw_gid} {caller.pw_gid} 1")
        return os.open(folder / "ns/user", os.O_RDONLY)


def _syscall(*arguments: int | bytes) -> int:
    words = (ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    result = ctypes.CDLL(None, use_errno=True).syscall(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def main(owner_name: str, folder: str, caller_uid: str, *command: str) -> None:
    owner, caller = pwd.getpwnam(owner_name), pwd.getpwuid(int(caller_uid))
    try:
        lend(folder, owner, caller)
    except OSError as error:
        sys.exit(f"companion: {folder} cannot be lent to {caller.pw_name}: {error.strerror}")
    become(caller, owner)
    os.execve(command[0], command, os.environ | {"COMPANION_HOME": folder})


if __name__ == "__main__":
    main(*sys.argv[1:])
