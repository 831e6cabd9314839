"""A mock NetworkManager on a bus of its own, for the real nmcli to talk to.

The mock needs Debian's python3-dbusmock, so the system's Python runs this file as its process.
"""

import configparser
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager

MANAGER = "org.freedesktop.NetworkManager"
ACTIVE = f"{MANAGER}.Connection.Active"


@contextmanager
def network_manager(folder, monkeypatch, profile, *quirks):
    """`quirks` are among "no-radio", "blocked", "forbidden" and "stuck" (in starting)."""
    (folder / "hotspot").write_text(profile)
    address = f"unix:path={folder}/bus"
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", address)
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", str(folder))
    with ExitStack() as running:
        for command in (
            ["dbus-daemon", "--session", "--print-address", f"--address={address}"],
            ["/usr/bin/python3", "-I", __file__, folder / "hotspot", *quirks],
        ):
            process = running.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
            running.callback(process.kill)
            assert process.stdout.readline(), f"{command[0]} did not start"
        yield


def _serve(profile_file, *quirks):
    import dbus.mainloop.glib
    import dbusmock.mockobject
    from gi.repository import GLib

    dbus.mainloop.glib.DBusGMainLoop(set_as_default=True)
    name = dbus.service.BusName(MANAGER, dbus.SystemBus())
    mock = dbusmock.DBusMockObject(name, "/org/freedesktop", MANAGER, {}, os.devnull, True)
    dbusmock.mockobject.objects[mock.path] = mock
    mock.AddTemplate("networkmanager", {"WirelessEnabled": "blocked" not in quirks})
    manager = dbusmock.get_object("/org/freedesktop/NetworkManager")
    if "no-radio" not in quirks:
        radio = dbusmock.get_object(mock.AddWiFiDevice("wlan0", "wlan0", 30))
        can_be_a_protected_access_point = dbus.UInt32(0x7F)
        radio.Set(
            f"{MANAGER}.Device.Wireless", "WirelessCapabilities", can_be_a_protected_access_point
        )
    deactivate = (  # The template leaves out the signal that nmcli waits for.
        f"objects[args[0]].EmitSignal('{ACTIVE}', 'StateChanged', 'uu', [4, 2])\n"
        "self.deactivate_connection(self, args[0])"
    )
    manager.AddMethod(MANAGER, "DeactivateConnection", "o", "", deactivate)
    if "forbidden" in quirks:
        refuse = (
            "raise dbus.exceptions.DBusException("
            f"'Not authorized to control networking.', name='{MANAGER}.PermissionDenied')"
        )
        manager.AddMethod(MANAGER, "ActivateConnection", "ooo", "o", refuse)
    if "stuck" in quirks:
        activate = (
            "ret = self.activate_connection(self, *args)\n"
            f"objects[ret].Set('{ACTIVE}', 'State', dbus.UInt32(1))"
        )
        manager.AddMethod(MANAGER, "ActivateConnection", "ooo", "o", activate)
    profile = configparser.ConfigParser()
    profile.read(profile_file)
    if "wifi" in profile:
        connection = {key: profile["connection"][key] for key in ("id", "uuid")}
        wifi = {"mode": profile["wifi"]["mode"], "ssid": profile["wifi"]["ssid"].encode()}
        mock.SettingsAddConnection(
            {"connection": connection | {"type": "802-11-wireless"}, "802-11-wireless": wifi}
        )
    print("ready", flush=True)
    GLib.MainLoop().run()


if __name__ == "__main__":
    _serve(*sys.argv[1:])
