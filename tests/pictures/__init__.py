"""The manual's pictures, of ordinary games on the real screens. `make pictures` draws them."""

import ui.touch  # noqa: F401  It sets the environment that Kivy reads as it loads.
