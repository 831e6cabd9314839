#!/bin/bash
# In the VM: runs a command under the installed unit's user and sandbox.
set -eu

# Unlike a unit file, systemd-run takes a named range, such as localhost, only on its own.
mapfile -t sandbox < <(
    sed -n '/^\[Service\]/,/^\[Install\]/p' /etc/systemd/system/table-companion.service |
        grep '^[A-Z]' | grep -vE '^(Type|Exec|Restart|Watchdog|TTY|Standard)' |
        sed '/^IPAddressAllow=/s/ /\nIPAddressAllow=/g'
)
exec systemd-run --quiet --wait --pipe --collect "${sandbox[@]/#/--property=}" "$@"
