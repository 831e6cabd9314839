"""The reference: a Kivy window with one button, configured as the app's own."""

import os
import socket

os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON")

from kivy.base import runTouchApp
from kivy.clock import Clock
from kivy.config import Config

from ui.touch.platform.memory import keep_memory_between_frames


def open_bare():
    keep_memory_between_frames()
    Config.remove_option("input", "%(name)s")
    Config.setall("graphics", {"width": 800, "height": 480, "multisamples": 0})
    from kivy.core.window import Window
    from kivy.uix.button import Button

    button = Button(text="0")
    button.bind(on_press=lambda _: setattr(button, "text", str(int(button.text) + 1)))
    Window.add_widget(button)
    return Window, button


def ready(_):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
        channel.sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])


if __name__ == "__main__":
    window, _ = open_bare()
    window.bind(on_flip=lambda _: Clock.schedule_once(ready) and None)
    runTouchApp()
