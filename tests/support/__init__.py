import ui.touch  # noqa: F401  It must configure Kivy before anything imports it.
