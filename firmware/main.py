"""Table Companion dial. The Pi knows this board by these three words, and by its prompt."""

import sys

sys.ps1 = "dial> "

from firmware.program import run  # noqa: E402  A failed import must show that prompt too.

run()
