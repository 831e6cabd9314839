"""The doctor's round of the parts. A pin cannot see its LED, so with `ask` the builder is asked."""

from collections.abc import Iterator
from contextlib import closing
from queue import Empty, SimpleQueue
from typing import TypeAlias

import click

from companion.i18n import Message, Refusal, joined, say
from companion.store.lock import only_screen
from hardware import findings, hotspot
from hardware.buttons import LABELS
from hardware.dial.probe import probe, probe_simulated
from hardware.findings import DARK_LED, DEAD_BUTTON, SILENT_BUZZER, Finding
from hardware.gpio import Status
from hardware.parts import Parts
from ui.cli.launch import Launch
from ui.cli.output import echo

Fault: TypeAlias = tuple[Message, Message]
"""What failed, and the remedy."""

PRESS_SECONDS = 8.0


def examine(launch: Launch, *, ask: bool) -> Iterator[tuple[str, Finding]]:
    wiring = launch.wiring()
    yield "gpio", findings.of_gpio(wiring.gpio)
    if wiring.gpio.status is Status.OK and screen_is_open(launch):
        in_use = Finding(
            Status.OK,
            say("The touchscreen is using them."),
            say("Check them there, in its settings."),
        )
        yield from ((name, in_use) for name in ("leds", "buzzer", "buttons"))
    else:
        with closing(Parts(wiring.gpio, launch.settings.current.pins)) as parts:
            for name, part, trial in (
                ("leds", parts.lights, _try_leds),
                ("buzzer", parts.buzzer, _try_buzzer),
                ("buttons", parts.buttons, _try_buttons),
            ):
                faults = list(trial(parts)) if ask and part.works else []
                yield name, _faulty(faults) if faults else findings.of_part(part, wiring.gpio)
    yield "dial", findings.of_dial(probe_simulated() if launch.simulate else probe())
    yield "camera", findings.of_camera(wiring.camera)
    yield "touch", findings.of_touch()
    yield "storage", findings.of_storage(launch.paths)
    yield "hotspot", findings.of_hotspot(hotspot.state())


def screen_is_open(launch: Launch) -> bool:
    try:
        with only_screen(launch.paths.lock):
            return False
    except Refusal:
        return True


def _try_leds(parts: Parts) -> Iterator[Fault]:
    pins = parts.lights.pins
    for number, pin in enumerate(pins, 1):
        parts.lights.show([each == pin for each in pins])
        if not click.confirm(
            str(say("Is LED {n} lit, and no other?", n=number)), default=True, err=True
        ):
            yield say("LED {n}", n=number), DARK_LED.given(pin=pin)
    parts.lights.show([False] * len(pins))


def _try_buzzer(parts: Parts) -> Iterator[Fault]:
    parts.buzzer.sound(880)
    if not click.confirm(str(say("Do you hear the buzzer?")), default=True, err=True):
        yield say("Buzzer"), SILENT_BUZZER.given(pin=parts.buzzer.pins[0])
    parts.buzzer.sound(0)


def _try_buttons(parts: Parts) -> Iterator[Fault]:
    presses: SimpleQueue[str] = SimpleQueue()
    parts.buttons.listen(presses.put)
    for name, pin in zip(parts.buttons.names, parts.buttons.pins, strict=True):
        echo(say("Press the “{button}” button.", button=LABELS[name]), err=True)
        if parts.simulated:
            parts.buttons.simulate(name)
        try:
            while presses.get(timeout=PRESS_SECONDS) != name:
                pass
        except Empty:
            yield LABELS[name], DEAD_BUTTON.given(pin=pin)


def _faulty(faults: list[Fault]) -> Finding:
    return Finding(
        Status.FAULTY,
        joined(what for what, _ in faults),
        " ".join(str(remedy) for _, remedy in faults),
    )
