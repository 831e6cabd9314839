"""The screen's backlight, if it has one that Linux can set."""

import logging
from pathlib import Path

logger = logging.getLogger(__name__)


class Backlight:
    def __init__(self, folder: Path | None) -> None:
        """Its name and its range vary with the panel."""
        self._lamps = sorted(folder.glob("*/max_brightness")) if folder else []

    @property
    def is_there(self) -> bool:
        return bool(self._lamps)

    def set(self, percent: int) -> None:
        for limit in self._lamps:
            try:
                level = max(1, round(int(limit.read_text()) * percent / 100))
                limit.with_name("brightness").write_text(str(level))
            except (OSError, ValueError) as error:
                logger.warning("The backlight cannot be set: %s", error)
