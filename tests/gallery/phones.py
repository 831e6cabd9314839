from itertools import chain, repeat
from unittest import mock

from companion.i18n import Refusal, say, spoken
from companion.people import MOST_SEATS
from hardware import hotspot
from hardware.findings import of_hotspot
from tests.gallery.starts import LONG_NAMES, seat
from tests.support.phones import LOOPBACK, Site
from ui.phones.server import Server
from ui.touch.screens.phones import HELP_AFTER_SECONDS


def tour(player):
    """The server is on loopback. Only the address that it shows is a home network's."""
    addresses = ["http://192.168.100.234:8420"]
    with mock.patch.object(Server, "addresses", return_value=addresses):
        player.shell.preferences.change(listen=str(LOOPBACK))
        player.tap("phones")
        yield "no-group"
        player.tap("close")
        seat(player, "gang", 6)
        player.tap("Start", "menu", "Phones")
        player.wait(HELP_AFTER_SECONDS + 1, step=1)
        yield "nobody-yet"
        site = Site.beside(player)
        phones = [site.join(each) for each in (0, 1, 3, 4, None)]
        for phone in phones[1:]:
            phone.listen()
        player.wait(0.5)
        yield "seats"
        for stop, button in (
            ("free", "seat 1"),
            ("new-code", "New code"),
            ("off", "No more phones"),
        ):
            player.tap(button)
            yield stop
            player.tap("No")
        player.tap("close")
        site.ask_to_join(0)
        player.wait(1)
        yield "held-seat"
        player.tap("No", "menu", "Leave the table")
        people = player.shell.store.people
        names = [*LONG_NAMES, "Léa", "Sam", "Inès", "Noé"][:MOST_SEATS]
        people.set_group(people.named(names))
        player.tap("phones")
        yield "ten-seats"
        player.tap("No more phones", "No more phones", "phones")
        player.wait(HELP_AFTER_SECONDS + 1, step=1)
        yield "ten-seats-nobody"
        addresses.clear()
        player.wait(0.5)
        yield "no-network"
        yield from own_wifi(player, addresses)


def own_wifi(player, addresses):
    """No radio is switched: the first try fails as on a Pi that has no Wi-Fi country."""
    network = hotspot.Network("Table-Companion-mwmw", "mwmwmwmwmwmwmw")
    with (
        mock.patch.object(hotspot, "network", return_value=network),
        mock.patch.object(hotspot, "state", return_value=hotspot.State.BLOCKED),
        mock.patch.object(hotspot, "switch", side_effect=chain([Refusal(say("No"))], repeat(None))),
    ):
        player.shell.preferences.change(language=spoken())
        player.restart()
        player.tap("phones")
        yield "no-network-but-its-own"
        addresses.append("http://10.42.0.1:8420")
        player.wait(0.5)
        player.tap("Wi-Fi")
        yield "own-wifi-off"
        player.tap("Switch it on")
        site = Site("", lambda: player.frame(0.1))
        site.until(lambda: str(of_hotspot(hotspot.State.BLOCKED).remedy) in player.text())
        yield "own-wifi-blocked"
        site.until(lambda: player.sees(network.password))
        yield "own-wifi-on"
