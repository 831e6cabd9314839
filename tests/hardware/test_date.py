import time

import pytest

from hardware.date import date_is_trusted

NOW = 1_800_000_000


@pytest.mark.parametrize(
    ("file", "text", "trusted"),
    [
        ("run/systemd/timesync/synchronized", "", True),
        ("sys/class/rtc/rtc0/since_epoch", f"{NOW - 3}\n", True),
        ("sys/class/rtc/rtc0/since_epoch", "42\n", False),  # A Pi 5 with no battery.
        ("sys/class/backlight/none", "", False),
    ],
)
def test_the_date_is_trusted_from_the_network_or_a_clock_that_kept_it(
    tmp_path, monkeypatch, file, text, trusted
):
    monkeypatch.setattr(time, "time", lambda: NOW)
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text(text)
    assert date_is_trusted(tmp_path) == trusted
