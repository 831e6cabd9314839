"""The touchscreen, in Kivy."""

import os

# Kivy reads these as it is first imported. They keep it away from the command line, from the
# user's ~/.kivy, from standard error, and from libraries that merely happen to be installed.
os.environ.update(
    KIVY_NO_ARGS="1",
    KIVY_NO_CONFIG="1",
    KIVY_NO_FILELOG="1",
    KIVY_LOG_MODE="PYTHON",
    KIVY_WINDOW="sdl2",
    KIVY_TEXT="sdl2",
    KIVY_AUDIO="sdl2",
    KIVY_IMAGE="sdl2",
)
