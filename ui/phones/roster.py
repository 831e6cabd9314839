"""The code on the screen, and the phones that were let in with it.

They have a file of their own, so that no backup or report carries a way in.
"""

import hashlib
import logging
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from companion.files import write_file
from companion.i18n import Refusal

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""None can be taken for another."""
CODE_LENGTH = 8

logger = logging.getLogger(__name__)


class Phone(Struct, frozen=True):
    digest: str
    """Of its token, which only the phone keeps."""
    person: str | None
    """The id of its owner, or None if it only watches."""


class _Saved(Struct):
    code: Annotated[str, Meta(pattern=f"^[{CODE_LETTERS}]{{{CODE_LENGTH}}}$")]
    phones: list[Phone]


class Roster:
    """It is changed on the Table's thread. Any thread may read it, or save it."""

    def __init__(self, path: Path) -> None:
        self._path, self._saving = path, threading.Lock()
        self._on_disk = b""
        try:
            self._on_disk = path.read_bytes()
            saved = msgspec.json.decode(self._on_disk, type=_Saved)
        except (OSError, ValueError):  # A file that is lost costs everyone one scan.
            saved = _Saved(_new_code(), [])
        self.code = saved.code
        self._phones = {phone.digest: phone for phone in saved.phones}

    @property
    def phones(self) -> list[Phone]:
        """In the order in which they joined."""
        return list(self._phones.values())

    def __contains__(self, phone: Phone) -> bool:
        return phone.digest in self._phones

    def is_code(self, typed: str) -> bool:
        letters = "".join(typed.upper().replace("-", " ").split())
        return secrets.compare_digest(digest_of(letters), digest_of(self.code))

    def phone_with(self, token: str) -> Phone | None:
        return self._phones.get(digest_of(token))

    def admit(self, person: str | None) -> str:
        """The new phone's token."""
        token = secrets.token_urlsafe(24)
        phone = Phone(digest_of(token), person)
        self._phones = {**self._phones, phone.digest: phone}
        return token

    def drop(self, is_dropped: Callable[[Phone], bool]) -> None:
        self._phones = {phone.digest: phone for phone in self.phones if not is_dropped(phone)}

    def change_code(self) -> None:
        self.code = _new_code()

    def save(self) -> None:
        """On a disk that refuses, the seats hold until the next restart."""
        with self._saving:
            data = msgspec.json.encode(_Saved(self.code, self.phones))
            if data == self._on_disk:
                return
            self._on_disk = b""
            try:
                write_file(self._path, data, parents=True)
                self._path.chmod(0o600)
                self._on_disk = data
            except (Refusal, OSError) as error:
                logger.warning("The phones were not saved: %s", error)
                with suppress(OSError):  # Or a restart would let a freed phone back in.
                    self._path.unlink()


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
