#!/bin/sh
# Turns Raspberry Pi OS into a Table Companion, upgrades one, or undoes it: see docs/install.md.
# shellcheck source-path=SCRIPTDIR
set -eu
umask 022

here=$(cd "$(dirname "$0")" && pwd -P)
checkout=$(dirname "$here")
. "$here/steps/common.sh"
. "$here/steps/system.sh"
. "$here/steps/desktop.sh"
. "$here/steps/hotspot.sh"
. "$here/steps/release.sh"
. "$here/steps/trial.sh"
. "$here/steps/uninstall.sh"

usage() {
    cat <<END
Usage: sudo sh $0 [--yes] [--country=CODE] [--uninstall [--purge]]

Installs Table Companion as this machine's screen, or upgrades it and keeps its data.
  --yes        do not ask first
  --country    set the Wi-Fi country, such as FR, which a Pi needs for any Wi-Fi
  --uninstall  remove it, and keep its games, decks and settings
  --purge      with --uninstall, delete those too
END
}

describe_install() {
    echo "This will:"
    echo "- install Python, Mesa, polkit and the Pi's camera and GPIO libraries, if missing;"
    if [ -e "$current" ]; then
        echo "- try this version on a copy of the data, and switch to it only if it starts;"
        echo "- keep the games, decks and settings in $data;"
    else
        echo "- install Table Companion in $prefix, with its data in $data;"
        echo "- add the user $account, who cannot log in but may shut the machine down;"
    fi
    printf -- '- write %s;\n' "$unit_file" "$udev_file" "$polkit_file" "$command_file"
    if can_have_hotspot; then
        echo "- add a Wi-Fi hotspot for phones, which stays off until the touchscreen asks for it;"
    fi
    if boots_to_desktop; then
        echo "- TURN THE DESKTOP OFF from the next boot (--uninstall turns it on again);"
    fi
    echo "- give the screen to Table Companion at every boot."
}

install_or_upgrade() {
    install_packages
    add_account
    previous=$(readlink -e "$current") || previous=""
    trap tidy_up EXIT
    trap 'exit 1' HUP INT TERM
    build_release
    try_release
    set_country
    add_hotspot
    switch_to "$release"
    turn_desktop_off
    start_service
}

# However the installer ends, only the current release stays, and it has the screen back.
tidy_up() {
    status=$?
    trap '' HUP INT TERM PIPE
    set +e
    end_trial
    drop_other_releases
    if [ ! -e "$current" ]; then
        echo "Table Companion was not installed." >&2
    elif [ "$(readlink -e "$current")" = "$previous" ]; then
        echo "Not upgraded: the version that was installed is still in place." >&2
    fi
    exit "$status"
}

start_service() {
    if ! booted || desktop_is_running; then
        echo "Installed. Table Companion starts at the next boot: sudo reboot"
    elif screen_is_plugged_in; then
        start_or_go_back
        echo "Installed. Table Companion is on the screen."
    else
        systemctl restart --no-block "$unit"
        echo "Installed. No screen was found: Table Companion starts as soon as there is one."
    fi
}

yes="" uninstall="" purge="" country=""
for argument; do
    case $argument in
        -y | --yes) yes=1 ;;
        --country=?*) country=$(in_capitals "${argument#*=}") ;;
        --uninstall) uninstall=1 ;;
        --purge) purge=1 ;;
        -h | --help) usage && exit 0 ;;
        *) usage >&2 && exit 2 ;;
    esac
done
if [ -n "$purge" ] && [ -z "$uninstall" ]; then
    usage >&2 && exit 2
fi

[ "$(id -u)" -eq 0 ] || refuse "this needs root: sudo sh $0 $*"
cd /
if [ -n "$uninstall" ]; then
    describe_uninstall
    confirm
    only_installer
    remove_everything
else
    check_system
    [ -z "$country" ] || is_country "$country" || refuse "$country is not a country's two-letter code."
    describe_install
    confirm
    ask_country
    only_installer
    install_or_upgrade
fi
