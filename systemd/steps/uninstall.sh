# Takes away what the installer added, except the OS's packages, which others may now rely on.

describe_uninstall() {
    echo "This will:"
    echo "- stop Table Companion;"
    printf -- '- remove %s;\n' "$prefix" "$unit_file" "$udev_file" "$polkit_file" "$command_file"
    if [ -e "$hotspot_file" ]; then
        echo "- remove its Wi-Fi hotspot;"
    fi
    if [ -e "$desktop_mark" ]; then
        echo "- turn the desktop on again from the next boot;"
    fi
    if [ -n "$purge" ]; then
        echo "- DELETE every game, deck and backup in $data, and the user $account."
    else
        echo "- keep the games, decks and settings in $data, and the user who owns them."
    fi
}

remove_everything() {
    remove_program
    if [ -n "$purge" ]; then
        rm -rf "$data"
        if getent passwd "$account" >/dev/null; then
            userdel "$account"
        fi
    fi
    sync
    echo "Table Companion is uninstalled."
}

remove_program() {
    if [ -e "$unit_file" ]; then
        stop_service
        systemctl --quiet disable "$unit"
    fi
    restore_desktop
    remove_hotspot
    rm -rf "$prefix" "$cache" "$trial_data"
    rm -f "$unit_file" "$udev_file" "$polkit_file" "$command_file"
    reload_system
}

stop_service() {
    booted || return 0
    drop_trial
    systemctl stop "$unit"
    show_login
}
