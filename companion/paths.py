"""Where data and settings are kept."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

_APP = "table-companion"


@dataclass(frozen=True)
class Paths:
    data: Path
    config: Path

    @classmethod
    def find(cls) -> Self:
        if chosen := os.environ.get("COMPANION_HOME"):
            # Unlike Path's own, this one does not raise on an unknown user.
            return cls.at(Path(os.path.expanduser(chosen)).absolute())  # noqa: PTH111
        return cls(platformdirs.user_data_path(_APP), platformdirs.user_config_path(_APP))

    @classmethod
    def at(cls, folder: Path) -> Self:
        return cls(folder, folder)

    @property
    def store(self) -> Path:
        return self.data / "companion.db"

    @property
    def backups(self) -> Path:
        return self.data / "backups"

    def beside_store(self, suffix: str) -> Path:
        """All that goes with the store is named after it, as SQLite's own files are."""
        return self.data / f"{self.store.name}-{suffix}"

    @property
    def lock(self) -> Path:
        return self.data / "screen.lock"

    @property
    def log(self) -> Path:
        return self.data / "companion.log"

    @property
    def phones(self) -> Path:
        return self.data / "phones.json"

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"

    @property
    def spinner(self) -> Path:
        return self.config / "spinner.toml"
