# A release must start under its own unit before it replaces anything. It runs on a copy of the
# data: it may migrate the store and then fail, and the old version could not read that.

trial=table-companion-trial.service
trial_file=/run/systemd/system/$trial
trial_data=$data-trial
trial_seconds=5
was_running="" tried=""

try_release() {
    booted || return 0
    echo "Trying it."
    tried=1
    case $(systemctl is-active "$unit") in
        active | activating) was_running=1 && systemctl stop "$unit" ;;
    esac
    drop_trial # An installer that was killed may have left one running.
    cp -a "$data" "$trial_data"
    if screen_is_plugged_in && ! desktop_is_running; then
        trial_unit >"$trial_file"
    else
        trial_unit | without_screen >"$trial_file"
    fi
    systemctl daemon-reload
    if ! stays_up; then
        journalctl --no-pager --lines 20 --output cat --unit "$trial" >&2
        refuse "this version does not start."
    fi
    systemctl stop "$trial"
    # The app starts even on a store that it cannot open, so as to say so on screen.
    run_release "$trial_data" games list >/dev/null || refuse "this version cannot read the games."
}

trial_unit() {
    sed -e "s|$current|$release|g" -e "s|$data|$trial_data|g" -e 's|^StateDirectory=.*|&-trial|' \
        -e 's|^Restart=.*|Restart=no|' "$release/systemd/$unit"
}

without_screen() {
    sed -E -e '/^(Conflicts=|TTY|StandardInput=|Exec.*(chvt|setlogcons))/d' \
        -e '/^\[Service\]/a Environment=SDL_VIDEODRIVER=offscreen'
}

stays_up() {
    systemctl start "$trial" && sleep "$trial_seconds" && systemctl is-active --quiet "$trial"
}

drop_trial() {
    systemctl stop "$trial" 2>/dev/null || true
    systemctl reset-failed "$trial" 2>/dev/null || true
    rm -rf "$trial_file" "$trial_data"
}

end_trial() {
    [ -n "$tried" ] || return 0
    drop_trial
    systemctl daemon-reload
    if [ -n "$was_running" ] && screen_is_plugged_in; then
        systemctl start "$unit"
    elif [ -n "$was_running" ]; then
        systemctl start --no-block "$unit"
    elif ! systemctl is-active --quiet "$unit"; then
        show_login
    fi
}
