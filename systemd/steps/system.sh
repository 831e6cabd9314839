# What the app needs of the OS: its packages and a user.

packages="dbus kbd kmod polkitd sudo udev"
hotspot_packages="dnsmasq-base wpasupplicant"
pi_packages="python3-lgpio python3-picamera2"
# The screen and cameras, the GPU, touch, the speaker, the dial, and the pins.
device_groups="video render input audio dialout gpio"

check_system() {
    [ -e "$checkout/pyproject.toml" ] || refuse "run this from a clone of Table Companion."
    for tool in apt-get systemctl; do
        command -v "$tool" >/dev/null || refuse "this needs Raspberry Pi OS or Debian, with $tool."
    done
    case $(dpkg --print-architecture) in
        arm64 | amd64) ;;
        *) refuse "this needs the 64-bit OS." ;;
    esac
    if grep -qxE 'VERSION_CODENAME=(buster|bullseye)' /etc/os-release; then
        refuse "this needs Bookworm or Trixie."
    fi
}

install_packages() {
    sh "$checkout/scripts/system-packages.sh"
    if can_have_hotspot; then
        packages="$packages $hotspot_packages"
    fi
    missing=""
    for package in $packages $pi_packages; do
        is_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    apt-get update -qq
    set --
    for package in $missing; do
        if is_optional "$package" && ! is_offered "$package"; then
            echo "This OS offers no $package, which only a Pi needs."
        else
            set -- "$@" "$package"
        fi
    done
    [ $# -gt 0 ] || return 0
    echo "Installing system packages: $*"
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

is_installed() {
    dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null | grep -qx installed
}

is_optional() {
    echo "$pi_packages" | grep -qwF "$1"
}

is_offered() {
    apt-cache show "$1" 2>/dev/null | grep -q '^Filename:'
}

add_account() {
    if ! getent passwd "$account" >/dev/null; then
        useradd --system --user-group --home-dir "$data" --shell /usr/sbin/nologin "$account"
    fi
    for group in $device_groups; do
        if getent group "$group" >/dev/null; then
            usermod --append --groups "$group" "$account"
        fi
    done
    install -d -m 0700 -o "$account" -g "$account" "$data"
}

reload_system() {
    booted || return 0
    systemctl daemon-reload
    udevadm control --reload
    udevadm trigger --subsystem-match=backlight --subsystem-match=tty
}
