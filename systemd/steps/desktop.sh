# Only one program can hold the display, so a desktop image boots without its desktop.

desktop_mark=$prefix/desktop-was-on

boots_to_desktop() {
    [ -L /etc/systemd/system/display-manager.service ] &&
        [ "$(systemctl get-default)" = graphical.target ]
}

desktop_is_running() {
    systemctl is-active --quiet display-manager.service
}

# It is left running: the installer may be in one of its windows.
turn_desktop_off() {
    boots_to_desktop || return 0
    touch "$desktop_mark"
    systemctl --quiet set-default multi-user.target
}

restore_desktop() {
    [ -e "$desktop_mark" ] || return 0
    systemctl --quiet set-default graphical.target
    echo "The desktop is back from the next boot."
}
