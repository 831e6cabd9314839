"""The settings as the screens read and change them."""

from collections.abc import Callable
from typing import Any

from companion.i18n import speak
from companion.settings import Settings, SettingsFile


class Preferences:
    def __init__(self, file: SettingsFile, apply: Callable[[Settings], None]) -> None:
        self.file, self._apply = file, apply

    @property
    def current(self) -> Settings:
        return self.file.current

    def reload(self) -> None:
        """The file has been replaced."""
        self.file.load()
        if (language := self.current.language) != "system":
            speak(language)
        self._apply(self.current)

    def change(self, **changes: Any) -> None:
        """They hold for this run even if the file cannot take them."""
        if "language" in changes:
            speak(changes["language"])
        try:
            self.file.change(**changes)
        finally:
            self._apply(self.current)
