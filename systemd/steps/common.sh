# The names that every step shares, and how the installer talks.

account=table-companion
unit=table-companion.service
prefix=/opt/table-companion
current=$prefix/current
data=/var/lib/table-companion
cache=/var/cache/table-companion
unit_file=/etc/systemd/system/$unit
udev_file=/etc/udev/rules.d/70-table-companion.rules
polkit_file=/etc/polkit-1/rules.d/70-table-companion.rules
hotspot_file=/etc/NetworkManager/system-connections/table-companion.nmconnection
command_file=/usr/local/bin/companion

refuse() {
    echo "install.sh: $*" >&2
    exit 1
}

confirm() {
    [ -z "$yes" ] || return 0
    printf 'Go on? [y/N] '
    read -r answer || answer=""
    case $answer in
        [yY] | [yY][eE][sS]) ;;
        *) refuse "nothing was changed." ;;
    esac
}

only_installer() {
    exec 9>/run/table-companion-install.lock
    flock --nonblock 9 || refuse "another install is under way."
}

# False while an image is being prepared in a chroot.
booted() {
    [ -d /run/systemd/system ] && ! systemd-detect-virt --quiet --chroot
}

screen_is_plugged_in() {
    grep -qsx connected /sys/class/drm/*/status
}

# A service that failed leaves its own empty console in front.
show_login() {
    if grep -qsx tty10 /sys/class/tty/tty0/active; then
        timeout 5 chvt 1 || true
    fi
}
