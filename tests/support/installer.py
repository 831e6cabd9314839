"""The installer's steps, one function at a time."""

import subprocess
from pathlib import Path

SYSTEMD = Path(__file__).parents[2] / "systemd"


def steps(script, typed=""):
    """Runs shell with the installer's names and functions defined. Defining them does nothing."""
    sourced = "".join(f'. "{step}"\n' for step in sorted(SYSTEMD.glob("steps/*.sh")))
    command = ["sh", "-euc", sourced + script]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, check=True)
    return done.stdout.strip()
