#!/bin/sh
# Installs what Table Companion needs from Debian or Raspberry Pi OS, if it is not there yet.
# Any arguments are further packages.
set -eu

# Mesa draws the screen, through EGL when there is no desktop. ALSA plays the cues.
packages="python3 python3-venv ca-certificates libgl1 libegl1 libgles2 libgbm1 libgl1-mesa-dri
libxcursor1 libxext6 libxfixes3 libxi6 libxrandr2 libxss1 libmtdev1 libasound2 $*"
if [ -e /etc/rpi-issue ]; then
    packages="$packages python3-lgpio python3-picamera2"
fi

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian: make sure that Python 3.11 to 3.13 and OpenGL are installed."
    exit 0
fi

# A package may be there under another name: libasound2t64 provides libasound2.
present=$(dpkg-query -W -f '${db:Status-Abbrev} ${Package} ${Provides}\n' | grep '^ii' | tr ' ,' '\n')
missing=""
for package in $packages; do
    echo "$present" | grep -qxF "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing system packages:$missing"
[ "$(id -u)" -eq 0 ] && as_root="" || as_root="sudo"
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
