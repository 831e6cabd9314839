#!/bin/sh
# In the VM: joins a Wi-Fi, by NAME and PASSWORD, from the radio that plays a phone's.
set -eu

wpa_passphrase "$1" "$2" >/run/phone.conf
wpa_supplicant -B -i wlan1 -c /run/phone.conf >/dev/null
said=$(busybox udhcpc --foreground --quit --now --retries 40 --interface wlan1 --script true 2>&1)
ip address add "$(echo "$said" | sed -n 's/.*lease of \([0-9.]*\) .*/\1/p')/24" dev wlan1
