"""Skips the styles of Kivy's own widgets. None is used, and they would slow the start."""

from importlib import import_module
from pathlib import Path

import kivy
import kivy.resources  # It keeps the path of Kivy's data as it is when first imported.


def load_kivy_unstyled() -> None:
    """Kivy has no switch for this: it parses the `style.kv` among its data as `kivy.lang` loads."""
    data, kivy.kivy_data_dir = kivy.kivy_data_dir, str(Path(__file__).parent)
    try:
        import_module("kivy.lang")
    finally:
        kivy.kivy_data_dir = data
