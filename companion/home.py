"""Where data and settings are kept."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

_APP = "table-companion"


@dataclass(frozen=True)
class Home:
    data: Path
    config: Path

    @classmethod
    def find(cls) -> Self:
        if chosen := os.environ.get("COMPANION_HOME"):
            return cls.at(Path(chosen).expanduser().absolute())
        return cls(platformdirs.user_data_path(_APP), platformdirs.user_config_path(_APP))

    @classmethod
    def at(cls, folder: Path) -> Self:
        return cls(folder, folder)

    @property
    def store(self) -> Path:
        return self.data / "companion.db"

    @property
    def log(self) -> Path:
        return self.data / "companion.log"

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"
