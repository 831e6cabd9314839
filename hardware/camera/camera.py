"""What every camera offers, and how one fails."""

from typing import Protocol

from companion.cards.vision.geometry import Image
from companion.i18n import Message, say
from hardware.gpio import Status


class Camera(Protocol):
    status: Status
    is_live: bool
    """No two of its frames are the same, unless it has frozen."""

    def frame(self) -> Image:
        """The latest, in BGR. Raises `Trouble`."""

    def close(self) -> None: ...


class Trouble(Exception):
    def __init__(self, status: Status, cause: Message, remedy: Message) -> None:
        super().__init__(cause)
        self.status, self.cause, self.remedy = status, cause, remedy


def missing() -> Trouble:
    remedy = say("Plug in a USB camera, or check the ribbon with the power off.")
    return Trouble(Status.ABSENT, say("No camera was found."), remedy)


def busy() -> Trouble:
    remedy = say("Close the program that is using it.")
    return Trouble(Status.FAULTY, say("The camera is busy."), remedy)


def stopped() -> Trouble:
    remedy = say("Check its cable. It will be tried again.")
    return Trouble(Status.FAULTY, say("The camera has stopped sending pictures."), remedy)
