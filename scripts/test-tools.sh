#!/bin/sh
# Installs the programs that the tests drive: a browser, tsc, and nmcli with a mock to talk to.
set -eu

bin=$(realpath "$1")
sh "$(dirname "$0")/system-packages.sh" chromium fonts-dejavu-core node-typescript \
    dbus-daemon libnm0 python3-dbusmock

# nmcli comes with a service that would take over this machine's network, so it is only unpacked.
if command -v apt-get >/dev/null && ! command -v nmcli >/dev/null && [ ! -e "$bin/nmcli" ]; then
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    chmod 0777 "$scratch"
    cd "$scratch"
    apt-get download -qq network-manager
    dpkg-deb --extract network-manager_*.deb .
    cp usr/bin/nmcli "$bin"
fi
